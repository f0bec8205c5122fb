// Pixels from the screen, to be examined or saved.

import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { crc32, deflateSync, inflateSync } from "node:zlib";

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

  /** From a PNG as the game writes it: with eight bits each of red, green, blue and opacity. */
  static fromPng(file) {
    const [width, height, data] = [file.readUInt32BE(16), file.readUInt32BE(20), []];
    for (let at = 8; at < file.length; at += 12 + file.readUInt32BE(at)) {
      const isData = file.toString("latin1", at + 4, at + 8) === "IDAT";
      if (isData) data.push(file.subarray(at + 8, at + 8 + file.readUInt32BE(at)));
    }
    const [rows, rgb] = [inflateSync(Buffer.concat(data)), Buffer.alloc(3 * width * height)];
    for (let y = 0; y < height; y++) {
      const row = rows.subarray(y * (4 * width + 1));
      for (let x = 0; x < width; x++) {
        for (let channel = 0; channel < 3; channel++) {
          const to = 3 * (y * width + x) + channel;
          const known = (left, up) => (x < left || y < up ? 0 : rgb[to - 3 * (left + up * width)]);
          rgb[to] = row[1 + 4 * x + channel] + predicted(row[0], known(1, 0), known(0, 1), known(1, 1));
        }
      }
    }
    return new Picture(width, height, rgb);
  }

  /** The least x, and the least y, of the pixels that have exactly this colour. */
  firstOf([red, green, blue]) {
    const first = { x: Infinity, y: Infinity };
    for (let at = 0; at < this.rgb.length; at += 3) {
      if (this.rgb[at] !== red || this.rgb[at + 1] !== green || this.rgb[at + 2] !== blue) continue;
      first.x = Math.min(first.x, (at / 3) % this.width);
      first.y = Math.min(first.y, Math.floor(at / 3 / this.width));
    }
    return first;
  }

  /** The mean colour of the rectangle between two corners, which may cut through pixels. */
  mean(from, to) {
    const [sum, area] = [[0, 0, 0], (to.x - from.x) * (to.y - from.y)];
    const covered = (at, axis) => Math.min(at + 1, to[axis]) - Math.max(at, from[axis]);
    for (let y = Math.floor(from.y); y < to.y; y++) {
      for (let x = Math.floor(from.x); x < to.x; x++) {
        const share = (covered(x, "x") * covered(y, "y")) / area;
        for (const [channel, value] of this.pixel({ x, y }).entries()) sum[channel] += share * value;
      }
    }
    return sum;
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

/** What each of PNG's five filters expects of a value, from those to its left, above it, and above the left one. */
function predicted(filter, left, above, corner) {
  const error = (value) => Math.abs(left + above - corner - value);
  const nearest = [left, above, corner].reduce((best, value) => (error(value) < error(best) ? value : best));
  return [0, left, above, (left + above) >> 1, nearest][filter];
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
