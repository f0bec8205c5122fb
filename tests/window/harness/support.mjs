// Waiting, and child processes that can't outlive the test.

import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";

/** Generous, since a loaded machine is slow. A passing test never waits this long. */
export const PATIENCE_MS = 60_000;

/** Calls `probe` until it returns something truthy, and returns that. A throw counts as "not yet". */
export async function until(probe, description, timeout = PATIENCE_MS) {
  const deadline = Date.now() + timeout;
  for (;;) {
    let cause;
    try {
      const found = await probe();
      if (found) return found;
    } catch (error) {
      if (error.fatal) throw error;
      cause = error;
    }
    if (Date.now() > deadline) {
      throw new Error(`waited ${timeout / 1000} s for ${description}`, { cause });
    }
    await sleep(50);
  }
}

// The game outlives the driver that started it, so the whole process group has to go. The shell does that
// when its input closes, which happens however the test ends, even by SIGKILL.
const GUARD = `
  scratch=$1; shift
  "$@" </dev/null &
  trap '' TERM INT
  exec >&- 2>&-
  read -r _
  kill -TERM 0
  sleep 0.5
  [ -z "$scratch" ] || rm -rf "$scratch"
  kill -KILL 0`;

/** Starts a program in a process group of its own. `scratch` is a folder to remove when it stops. */
export function startGuarded(command, { env, cwd, scratch = "" }) {
  const child = spawn("sh", ["-c", GUARD, "guard", scratch, ...command], { env, cwd, detached: true });
  const exited = new Promise((resolve) => child.on("exit", resolve).on("error", resolve));
  const program = {
    /** Its process group. */
    group: child.pid,
    stdout: "",
    stderr: "",
    async stop() {
      child.ref();
      child.stdin.destroy();
      await exited;
    },
  };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      program[name] += text;
    });
  }
  // A test that forgets to close its game should end, not hang.
  for (const handle of [child, child.stdin, child.stdout, child.stderr]) handle.unref();
  return program;
}
