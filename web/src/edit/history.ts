import { Puzzle } from "../engine";
import type { Cell, Draft } from "../engine/types";
import { restore, store } from "../storage";

const MOST_STEPS = 500;

/** How many characters of other steps are stored with the present one. Browsers allow a page a few million. */
const STORED_CHARACTERS = 400_000;

const isCell = (value: unknown): value is Cell =>
  Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);

function draftsIn(list: unknown): Draft[] {
  if (!Array.isArray(list)) throw new Error("not a list");
  return list.map(({ code, open }) => ({ code: String(code), open: Array.from(open).filter(isCell) }));
}

/** The last of `drafts` that fit in half of the room. */
function latest(drafts: Draft[]): Draft[] {
  let room = STORED_CHARACTERS / 2;
  return drafts.slice(
    drafts.findLastIndex(({ code, open }) => (room -= 20 + code.length + 8 * open.length) < 0) + 1,
  );
}

/** The level, with its steps to undo and to redo. All of it outlasts a reload. */
export class History {
  #past: Draft[] = [];
  #present: Draft;
  #future: Draft[] = [];

  constructor(first: Draft) {
    this.#present = first;
    this.reload();
  }

  get present(): Draft {
    return this.#present;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Takes up what is stored, if that is sound. */
  reload(): void {
    restore("edit", ({ past, present, future }) => {
      const [draft = this.#present] = draftsIn([present]);
      new Puzzle(draft.code).free();
      [this.#past, this.#present, this.#future] = [draftsIn(past), draft, draftsIn(future)];
    });
  }

  /** Adds a step, unless it changes nothing. With `amend` it replaces the last one. */
  record(draft: Draft, amend = false): void {
    if (JSON.stringify(draft) === JSON.stringify(this.#present)) return;
    if (!amend) this.#past = [...this.#past.slice(1 - MOST_STEPS), this.#present];
    this.#future = [];
    this.#present = draft;
    this.#save();
  }

  undo(): void {
    this.#move(this.#past, this.#future);
  }

  redo(): void {
    this.#move(this.#future, this.#past);
  }

  #move(from: Draft[], to: Draft[]): void {
    const draft = from.pop();
    if (!draft) return;
    to.push(this.#present);
    this.#present = draft;
    this.#save();
  }

  #save(): void {
    store("edit", { past: latest(this.#past), present: this.#present, future: latest(this.#future) });
  }
}
