import type { Cell } from "slipmaze";
import { JobRunner } from "../engine/runner";
import { type EditorLevel, type GeneratorSettings, sameCell } from "../engine/types";
import { form, onClick } from "../ui/dom";
import { Fields, randomSeed } from "../ui/fields";
import { runInBackground } from "../ui/notice";
import type { Stage } from "../ui/stage";

/** Has the generator choose the open tiles of a sketch. */
export class Filler {
  readonly #fields = new Fields(form("fill-form"));
  readonly #runner = new JobRunner("Filling in the sketch");
  /** While its result is in the editor, filling again gives another puzzle from the same sketch. */
  #last: { sketch: EditorLevel; result: string } | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly present: () => EditorLevel,
    private readonly open: (level: EditorLevel) => void,
  ) {
    onClick("fill-all", () => open({ code: present().code, open: this.#bareTiles() }));
    this.#fields.onSubmit(() => runInBackground(this.#fill()));
  }

  /** A result must not replace a level that has changed since it was asked for. */
  cancel(): void {
    this.#runner.cancel();
  }

  #bareTiles(): Cell[] {
    const { size, ground, start, goals } = this.stage.facts;
    const cells = Array.from({ length: size[0] * size[1] }, (_, at): Cell => [
      Math.floor(at / size[0]),
      at % size[0],
    ]);
    const isEnd = (cell: Cell) => [start, ...goals].some((end) => sameCell(end, cell));
    return cells.filter((cell) => this.stage.puzzle.tile(cell) === ground && !isEnd(cell));
  }

  #sketch(): EditorLevel {
    const level = this.present();
    if (level.open.length > 0) return level;
    if (this.#last?.result === level.code) return this.#last.sketch;
    throw new Error("no tile is open yet; paint some with the brush “Open”, or open all bare tiles");
  }

  async #fill(): Promise<void> {
    const sketch = this.#sketch();
    const settings: GeneratorSettings = {
      kind: this.stage.facts.kind === "curling" ? "curling" : "ice",
      moves: this.#fields.moves(),
      unique: this.#fields.has("unique"),
      noTraps: this.#fields.has("no-traps"),
      seed: randomSeed(),
    };
    const result = await this.#runner.run("fill", [settings, sketch, this.#fields.has("free-ends")]);
    this.#last = { sketch, result };
    this.open({ code: result, open: [] });
  }
}
