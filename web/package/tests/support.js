// These tests run in a project that has installed the packed package. `web/scripts/test-package.js` sets that up.

import { spawnSync } from "node:child_process";
import { join } from "node:path";

export const inCheckout = (...path) => join(process.env.SLIPMAZE_CHECKOUT, ...path);

/** What the command prints, if it gives any answer. */
export function commandBytes(args, input) {
  const words = typeof args === "string" ? args.split(" ") : args;
  const { status, stdout, stderr } = spawnSync(process.env.SLIPMAZE_PROGRAM, words, { input });
  if (status === 0 || (status !== 2 && stdout?.length > 0)) return stdout;
  throw new Error(`slipmaze ${words.join(" ")}: ${String(stderr)}`);
}

export const command = (args, input) => String(commandBytes(args, input));

/** Runs a script with Node in this project, and gives what it prints. */
export function node(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  if (status !== 0) throw new Error(`node ${args.join(" ")}:\n${stdout}${stderr}`);
  return stdout;
}

/** Seeded numbers from 0 up to a bound. */
export function dice(seed) {
  let state = seed + 1;
  return (bound) => (state = (state * 48_271) % 2_147_483_647) % bound;
}
