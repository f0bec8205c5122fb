// What a window manager sends when the close button is clicked. The tests' display has no manager, and xdotool
// can only destroy a window, so this speaks the X protocol itself.

import { once } from "node:events";
import { connect } from "node:net";

const [INTERN_ATOM, SEND_EVENT, CLIENT_MESSAGE] = [16, 25, 33];

function words(...numbers) {
  const bytes = Buffer.alloc(4 * numbers.length);
  for (const [index, number] of numbers.entries()) bytes.writeUInt32LE(number, 4 * index);
  return bytes;
}

/** Asks a window to close. `display` is the number of a local display that needs no authorisation. */
export async function requestClose(display, window) {
  const socket = connect(`/tmp/.X11-unix/X${display}`);
  const read = async (length) => {
    for (;;) {
      const bytes = socket.read(length);
      if (bytes) return bytes;
      await once(socket, "readable");
    }
  };
  const request = (opcode, body) =>
    socket.write(Buffer.concat([words(opcode | ((1 + body.length / 4) << 16)), body]));
  const atom = async (name) => {
    const padded = name.padEnd(4 * Math.ceil(name.length / 4), "\0");
    request(INTERN_ATOM, Buffer.concat([words(name.length), Buffer.from(padded)]));
    return (await read(32)).readUInt32LE(8);
  };

  // Little-endian, protocol 11.0.
  socket.write(words("l".charCodeAt(0) | (11 << 16), 0, 0));
  await read(4 * (await read(8)).readUInt16LE(6));
  const [protocols, deleteWindow] = [await atom("WM_PROTOCOLS"), await atom("WM_DELETE_WINDOW")];
  const event = [CLIENT_MESSAGE | (32 << 8), window, protocols, deleteWindow, 0, 0, 0, 0];
  request(SEND_EVENT, words(window, 0, ...event));
  // An answer to a later request shows that the event is out.
  await atom("WM_PROTOCOLS");
  socket.destroy();
}
