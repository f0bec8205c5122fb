// Pixels from the screen, to be examined or saved.

import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { crc32, deflateSync } from "node:zlib";

export class Picture {
  constructor(width, height, rgb) {
    Object.assign(this, { width, height, rgb });
  }

  /** The part of Xvfb's frame buffer that lies in `box`. What is off the screen is black. */
  static fromXwd(file, box) {
    const field = (index) => file.readUInt32BE(4 * index);
    const [width, height, stride] = [field(4), field(5), field(12)];
    const start = field(0) + 12 * field(19); // The header and the colour table come first.
    const rgb = Buffer.alloc(3 * box.width * box.height);
    for (let y = Math.max(0, -box.y); y < Math.min(box.height, height - box.y); y++) {
      for (let x = Math.max(0, -box.x); x < Math.min(box.width, width - box.x); x++) {
        const from = start + (box.y + y) * stride + 4 * (box.x + x);
        const to = 3 * (y * box.width + x);
        for (let channel = 0; channel < 3; channel++) rgb[to + channel] = file[from + 2 - channel];
      }
    }
    return new Picture(box.width, box.height, rgb);
  }

  /** `[red, green, blue]` at a point given in the screen's pixels. */
  pixel(point) {
    const [x, y] = [Math.round(point.x), Math.round(point.y)];
    if (!(x >= 0 && x < this.width && y >= 0 && y < this.height)) {
      throw new RangeError(`${x}, ${y} is outside the picture`);
    }
    const at = 3 * (y * this.width + x);
    return [...this.rgb.subarray(at, at + 3)];
  }

  /** Writes a PNG. */
  async save(path) {
    const header = Buffer.concat([word(this.width), word(this.height), Buffer.of(8, 2, 0, 0, 0)]);
    const stride = 3 * this.width;
    const rows = Buffer.alloc((stride + 1) * this.height); // Each row begins with its filter, which is 0.
    for (let y = 0; y < this.height; y++) {
      this.rgb.copy(rows, y * (stride + 1) + 1, y * stride, (y + 1) * stride);
    }
    const chunks = [chunk("IHDR", header), chunk("IDAT", deflateSync(rows)), chunk("IEND", Buffer.of())];
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, Buffer.concat([Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), ...chunks]));
  }
}

function word(number) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(number);
  return bytes;
}

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}
