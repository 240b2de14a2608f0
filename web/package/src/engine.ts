// The WebAssembly module in use, and the way to call it.

import type * as standard from "../wasm/standard.js";
import { errorOf, invalid } from "./error.js";
import type { WorkOptions } from "./options.js";
import { type Phrase, spell } from "./phrase.js";

/** Each module has all that the ones before it have. */
export const MODULE_NAMES = ["play", "standard", "full"] as const;
export type ModuleName = (typeof MODULE_NAMES)[number];

export type Engine = Omit<typeof standard, "default" | "initSync">;

let current: { name: ModuleName; engine: Engine } | undefined;

/** Whether that module is loaded, or a larger one. */
export function hasModule(name: ModuleName): boolean {
  return current !== undefined && MODULE_NAMES.indexOf(current.name) >= MODULE_NAMES.indexOf(name);
}

export function useEngine(name: ModuleName, engine: Engine): void {
  if (!hasModule(name)) current = { name, engine };
}

/** Runs `work` on the engine, and throws what fails as a `SlipmazeError`. */
export function call<T>(work: (engine: Engine) => T): T {
  if (!current) throw invalid("the engine is not loaded", "call `await init()` first");
  try {
    return work(current.engine);
  } catch (thrown) {
    throw errorOf(thrown);
  }
}

export const isInfiniteOrNaN = (value: unknown): boolean =>
  typeof value === "number" && !Number.isFinite(value);

/** JSON has no `Infinity`, `NaN` or `bigint`. As text, the engine takes them where they make sense. */
function asJsonValue(_key: string, value: unknown): unknown {
  const isText = typeof value === "bigint" || isInfiniteOrNaN(value);
  return isText ? String(value) : value;
}

export const toJson = (options: object): string =>
  JSON.stringify({ ...options, onProgress: undefined, onWarning: undefined }, asJsonValue);

/** Where the web page puts the warnings, which it spells in its own way. */
const UNSPELLED = Symbol("unspelled warnings");

type WarningOptions = Pick<WorkOptions, "onWarning"> & { [UNSPELLED]?: Phrase[] };

/** Options with which any function adds its warnings to `list`. */
export const warningsInto = (list: Phrase[]): WarningOptions => ({ [UNSPELLED]: list });

export function warn(warning: Phrase, options: WarningOptions): void {
  if (options[UNSPELLED]) options[UNSPELLED].push(warning);
  else if (options.onWarning) options.onWarning(spell(warning));
  else console.warn(`slipmaze: ${spell(warning)}`);
}

/**
 * As `call`, for work that takes options, can be long and may have warnings.
 *
 * An exception must not pass through WebAssembly, so one from `onProgress` stops the work, and is thrown afterwards.
 */
export function callWith<T>(
  options: WorkOptions,
  work: (engine: Engine, options: string, watcher: standard.Watcher) => T,
): T {
  const json = toJson(checked(options));
  const warnings: Phrase[] = [];
  const thrown: unknown[] = [];
  const report = (share: number) => {
    try {
      if (thrown.length === 0) options.onProgress?.(share);
    } catch (error) {
      thrown.push(error);
    }
    return thrown.length === 0;
  };
  const watcher = { report, warn: (phrase: string) => warnings.push(JSON.parse(phrase)) };
  try {
    const result = call((engine) => work(engine, json, watcher));
    for (const warning of warnings) warn(warning, options);
    if (thrown.length === 0) return result;
  } catch (error) {
    thrown.push(error);
  }
  throw thrown[0];
}

/** Refuses anything but an object, such as a seed given in its place. */
export function checked<T extends object>(options: T): T {
  if (typeof options === "object" && options !== null && !Array.isArray(options)) return options;
  throw invalid("the options are not an object", "write them as { name: value }");
}
