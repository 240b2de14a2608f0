import type { Cell } from "slipmaze";
import { puzzleOf } from "../engine";
import type { EditorLevel } from "../engine/types";
import { restore, store } from "../storage";

const MOST_STEPS = 500;

/** How many characters of other steps are stored with the present one. Browsers allow a page a few million. */
const STORED_CHARACTERS = 400_000;

const isCell = (value: unknown): value is Cell =>
  Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);

function levelsIn(list: unknown): EditorLevel[] {
  if (!Array.isArray(list)) throw new Error("not a list");
  return list.map(({ code, open }) => ({ code: String(code), open: Array.from(open).filter(isCell) }));
}

/** The last of `levels` that fit in half of the room. */
function latest(levels: EditorLevel[]): EditorLevel[] {
  let room = STORED_CHARACTERS / 2;
  return levels.slice(
    levels.findLastIndex(({ code, open }) => (room -= 20 + code.length + 8 * open.length) < 0) + 1,
  );
}

/** The level, with its steps to undo and to redo. All of it survives a reload. */
export class History {
  #past: EditorLevel[] = [];
  #present: EditorLevel;
  #future: EditorLevel[] = [];

  constructor(first: EditorLevel) {
    this.#present = first;
    this.reload();
  }

  get present(): EditorLevel {
    return this.#present;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Loads what is stored, if that is valid. */
  reload(): void {
    restore("edit", ({ past, present, future }) => {
      const [level = this.#present] = levelsIn([present]);
      puzzleOf(level.code);
      [this.#past, this.#present, this.#future] = [levelsIn(past), level, levelsIn(future)];
    });
  }

  /** Adds a step, unless it changes nothing. With `amend` it replaces the last one. */
  record(level: EditorLevel, amend = false): void {
    if (JSON.stringify(level) === JSON.stringify(this.#present)) return;
    if (!amend) this.#past = [...this.#past.slice(1 - MOST_STEPS), this.#present];
    this.#future = [];
    this.#present = level;
    this.#save();
  }

  undo(): void {
    this.#move(this.#past, this.#future);
  }

  redo(): void {
    this.#move(this.#future, this.#past);
  }

  #move(from: EditorLevel[], to: EditorLevel[]): void {
    const level = from.pop();
    if (!level) return;
    to.push(this.#present);
    this.#present = level;
    this.#save();
  }

  #save(): void {
    store("edit", { past: latest(this.#past), present: this.#present, future: latest(this.#future) });
  }
}
