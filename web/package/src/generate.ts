import { callWith, checked, isInfiniteOrNaN } from "./engine.js";
import { invalid } from "./error.js";
import type { GenerateOptions, MazeOptions, Name, SlidingOptions } from "./options.js";
import { Puzzle } from "./puzzle.js";
import { bytesOf, textOf } from "./values.js";

/** Short enough to type. */
const randomSeed = () => Math.floor(Math.random() * 2 ** 32);

type OptionsFor<Kind> = Kind extends "maze"
  ? MazeOptions
  : Kind extends "ice" | "curling"
    ? SlidingOptions
    : MazeOptions & SlidingOptions;

/** Takes the files out of the options, since they cannot go into JSON. */
export function withoutFiles<T extends MazeOptions>(
  given: T,
): { options: T; mask?: Uint8Array; outline?: Uint8Array } {
  const [mask, outline] = [bytesOf(given.mask), bytesOf(given.outline)];
  const options = { ...given, ...(mask && { mask: undefined }), ...(outline && { outline: undefined }) };
  return { options, mask, outline };
}

/** Makes the puzzle that `slipmaze generate KIND` makes with these flags. Whatever they ask for is proved of it. */
export function generate<Kind extends Name<"maze" | "ice" | "curling">>(
  kind: Kind,
  options?: OptionsFor<Kind>,
): Puzzle;
export function generate(kind: string, given: GenerateOptions = {}): Puzzle {
  const seedGiven = checked(given).seed;
  // These numbers would reach the engine as text, and any text is a seed.
  if (isInfiniteOrNaN(seedGiven))
    throw invalid(
      `the seed is ${seedGiven}`,
      "give ",
      { option: "seed", value: null },
      " a whole number or text",
    );
  const { options, mask, outline } = withoutFiles({ ...given, seed: seedGiven ?? randomSeed() });
  const { code, seed, index } = JSON.parse(
    callWith(options, (engine, json, watcher) =>
      engine.generate(textOf(kind, "the kind"), json, mask, outline, watcher),
    ),
  );
  return new Puzzle(code, { seed, index });
}
