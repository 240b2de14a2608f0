// The options that a file is read with, as choices, taps and fields change them.

import type { ReadOptions } from "slipmaze";

const END_OPTIONS = ["start", "goal", "startPixel", "goalPixel"];

const entriesOf = (options: ReadOptions) =>
  Object.entries(options).filter(([, value]) => value !== undefined);

export const isEmpty = (options: ReadOptions) => entriesOf(options).length === 0;

export const withoutEnds = (options: ReadOptions): ReadOptions =>
  Object.fromEntries(entriesOf(options).filter(([name]) => !END_OPTIONS.includes(name)));

/** An end is given as a cell or as a pixel, so the one in `changes` replaces the other. */
export function withChanges(options: ReadOptions, changes: ReadOptions): ReadOptions {
  const replaced = {
    ...((changes.start ?? changes.startPixel) && { start: undefined, startPixel: undefined }),
    ...((changes.goal ?? changes.goalPixel) && { goal: undefined, goalPixel: undefined }),
  };
  return Object.fromEntries(entriesOf({ ...options, ...replaced, ...changes }));
}
