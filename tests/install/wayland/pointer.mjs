// A mouse for a compositor that has none: a client of the protocol wlr-virtual-pointer. Debian 12 has no such tool.

import { once } from "node:events";
import { connect } from "node:net";
import { endianness } from "node:os";
import { until } from "../../window/harness/support.mjs";

const MANAGER_NAME = "zwlr_virtual_pointer_manager_v1";
/** The numbers of this client's objects, and of the requests that it makes of them. */
const [DISPLAY, REGISTRY, MANAGER, POINTER] = [1, 2, 3, 4];
const [GET_REGISTRY, BIND, CREATE_POINTER, MOVE_TO, BUTTON, FRAME] = [1, 0, 0, 1, 2, 4];
const LEFT_BUTTON = 0x110;

const word = (number) => Buffer.from(Uint32Array.of(number).buffer);

function encode(value) {
  if (typeof value === "number") return word(value);
  const padded = Buffer.alloc((value.length + 4) & ~3);
  padded.write(value);
  return Buffer.concat([word(value.length + 1), padded]);
}

/** `screen` is the display's size, in the units that `moveTo` is to take. */
export async function plugInPointer(socketPath, screen) {
  const socket = connect(socketPath).unref();
  await once(socket, "connect");
  let heard = Buffer.alloc(0);
  socket.on("data", (bytes) => {
    heard = Buffer.concat([heard, bytes]);
  });

  function request(object, number, ...values) {
    const body = Buffer.concat(values.map(encode));
    socket.write(Buffer.concat([word(object), word(((body.length + 8) << 16) | number), body]));
  }

  function report(number, ...values) {
    request(POINTER, number, Math.round(performance.now()), ...values);
    request(POINTER, FRAME);
  }

  request(DISPLAY, GET_REGISTRY, REGISTRY);
  // The registry announces each service as its number, followed by its name.
  await until(() => heard.includes(encode(MANAGER_NAME)), MANAGER_NAME);
  const service = heard[`readUInt32${endianness()}`](heard.indexOf(encode(MANAGER_NAME)) - 4);
  request(REGISTRY, BIND, service, MANAGER_NAME, 1, MANAGER);
  request(MANAGER, CREATE_POINTER, 0, POINTER);

  return {
    moveTo: (x, y) => report(MOVE_TO, x, y, screen.width, screen.height),
    press: () => report(BUTTON, LEFT_BUTTON, 1),
    release: () => report(BUTTON, LEFT_BUTTON, 0),
    unplug: () => socket.destroy(),
  };
}
