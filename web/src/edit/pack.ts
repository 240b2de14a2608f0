import type { Cell } from "slipmaze";
import type { EditorLevel } from "slipmaze/internal";
import { puzzleOf } from "../engine";
import { MOST_LEVELS } from "../engine/limits";
import { t } from "../language";
import { restore, store } from "../storage";

const MOST_STEPS = 500;

/** How many characters the steps to undo may take in storage, and as many those to redo. Browsers allow a few million. */
const STORED_CHARACTERS = 200_000;

/** The pack at one time, and the level that was changed. Steps share the levels that they have in common. */
interface Step {
  levels: readonly EditorLevel[];
  at: number;
}

interface Steps {
  past: Step[];
  present: Step;
  future: Step[];
}

export const isSketch = (level: EditorLevel) => level.open.length > 0 || lacksEnd(level);

export const lacksEnd = ({ freeStart, freeGoal }: EditorLevel) => Boolean(freeStart ?? freeGoal);

const isSame = (a: EditorLevel, b: EditorLevel | undefined) =>
  a === b ||
  (a.code === b?.code &&
    a.freeStart === b.freeStart &&
    a.freeGoal === b.freeGoal &&
    a.open.join() === b.open.join());

const isCell = (value: unknown): value is Cell =>
  Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);

function listOf(list: unknown): unknown[] {
  if (!Array.isArray(list)) throw new Error("not a list");
  return list;
}

function levelOf(record: unknown): EditorLevel {
  const { code, open, freeStart, freeGoal } = Object(record);
  const ends = { ...(freeStart && { freeStart: true }), ...(freeGoal && { freeGoal: true }) };
  return { code: String(code), open: listOf(open).filter(isCell), ...ends };
}

/** Throws if the record is damaged. */
function stepsIn(
  { past, present, future }: Record<string, unknown>,
  stepOf: (record: unknown) => Step,
): Steps {
  const steps = {
    past: listOf(past).map(stepOf),
    present: stepOf(present),
    future: listOf(future).map(stepOf),
  };
  for (const { code } of steps.present.levels) puzzleOf(code);
  return steps;
}

function storedPack(record: Record<string, unknown>): Steps {
  const table = listOf(record.levels).map(levelOf);
  return stepsIn(record, (step) => {
    const { pack, at } = Object(step);
    const levels = listOf(pack).flatMap((index) => table[Number(index)] ?? []);
    if (!levels[at]) throw new Error("no such level");
    return { levels, at };
  });
}

/** The record `edit` holds one level, with its own steps. */
const storedLevel = (record: Record<string, unknown>) =>
  stepsIn(record, (level) => ({ levels: [levelOf(level)], at: 0 }));

/** The record of the present step, and of the nearest others that fit. */
function recordOf({ past, present, future }: Steps): object {
  const table = new Map<EditorLevel, number>();
  const indexOf = (level: EditorLevel) => table.get(level) ?? table.set(level, table.size).size - 1;
  const entryOf = ({ levels, at }: Step) => ({ pack: levels.map(indexOf), at });
  const sizeOf = (level: EditorLevel) =>
    4 + (table.has(level) ? 0 : 20 + level.code.length + 8 * level.open.length);
  const nearest = (steps: Step[]) => {
    const entries = [];
    let room = STORED_CHARACTERS;
    for (const step of steps.toReversed()) {
      room -= step.levels.reduce((sum, level) => sum + sizeOf(level), 20);
      if (room < 0) break;
      entries.push(entryOf(step));
    }
    return entries.toReversed();
  };
  return {
    present: entryOf(present),
    past: nearest(past),
    future: nearest(future),
    levels: [...table.keys()],
  };
}

/** The editor's levels, with their steps to undo and to redo. All of it survives a reload. */
export class Pack {
  #steps: Steps;
  /** Choosing another level is no step. */
  #at = 0;

  constructor(first: EditorLevel) {
    this.#steps = { past: [], present: { levels: [first], at: 0 }, future: [] };
    this.reload();
  }

  get levels(): readonly EditorLevel[] {
    return this.#steps.present.levels;
  }

  /** The index of the level that is being edited. */
  get at(): number {
    return this.#at;
  }

  get level(): EditorLevel {
    const level = this.levels[this.#at];
    if (!level) throw new RangeError("a pack always has its chosen level");
    return level;
  }

  get canUndo(): boolean {
    return this.#steps.past.length > 0;
  }

  get canRedo(): boolean {
    return this.#steps.future.length > 0;
  }

  /** Loads what is stored, if that is valid. */
  reload(): void {
    this.#steps = restore("pack", storedPack) ?? restore("edit", storedLevel) ?? this.#steps;
    this.#at = this.#steps.present.at;
  }

  choose(at: number): void {
    if (this.levels[at]) this.#save(at);
  }

  /** Changes the chosen level. With `amend`, this takes the place of the last step. */
  replace(level: EditorLevel, amend = false): void {
    if (!isSame(level, this.level)) this.record(this.levels.with(this.#at, level), this.#at, amend);
  }

  /** Adds a step, unless it changes nothing, and chooses a level. */
  record(levels: readonly EditorLevel[], at: number, amend = false): void {
    if (levels.length > MOST_LEVELS) {
      throw new Error(
        t("a pack holds at most {n} levels; save this one, and start another", { n: MOST_LEVELS }),
      );
    }
    if (
      levels.length !== this.levels.length ||
      !levels.every((level, index) => isSame(level, this.levels[index]))
    ) {
      const { past } = this.#steps;
      const before = amend ? past : [...past.slice(1 - MOST_STEPS), { levels: this.levels, at: this.#at }];
      this.#steps = { past: before, present: { levels, at }, future: [] };
    }
    this.#save(at);
  }

  undo(): void {
    this.#move(this.#steps.past, this.#steps.future);
  }

  redo(): void {
    this.#move(this.#steps.future, this.#steps.past);
  }

  #move(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (!step) return;
    to.push(this.#steps.present);
    this.#steps.present = step;
    this.#save(step.at);
  }

  #save(at: number): void {
    this.#at = at;
    store("pack", recordOf({ ...this.#steps, present: { levels: this.levels, at } }));
  }
}
