import { type EditorLevel, edited } from "slipmaze/internal";
import { JobRunner } from "../engine/runner";
import { t } from "../language";
import { element, form, onClick } from "../ui/dom";
import { Fields, randomSeed } from "../ui/fields";
import { reveal, runInBackground } from "../ui/notice";

/** Has the generator choose the open tiles of a sketch. */
export class Filler {
  readonly #fields = new Fields(form("fill-form"));
  readonly #runner = new JobRunner("Filling in the sketch");
  /** While a result is in the editor, filling again gives another puzzle from the same sketch. */
  readonly #sketches = new WeakMap<EditorLevel, EditorLevel>();
  #running = 0;

  constructor(
    private readonly present: () => EditorLevel,
    private readonly replace: (level: EditorLevel) => void,
  ) {
    onClick("fill-all", () => {
      replace(edited(present(), (draft) => draft.openBareTiles()));
      reveal("edit");
    });
    this.#fields.onSubmit(() => runInBackground(this.#fill()));
  }

  /** A result must not replace a level that has changed since it was asked for. */
  cancel(): void {
    this.#runner.cancel();
  }

  async #fill(): Promise<void> {
    const [level, fields] = [this.present(), this.#fields];
    const sketch = level.open.length > 0 ? level : this.#sketches.get(level);
    if (!sketch)
      throw new Error(t("no tile is open yet; paint some with the brush “Open”, or open all bare tiles"));
    const options = {
      moves: fields.moves(),
      unique: fields.has("unique"),
      noTraps: fields.has("no-traps"),
      seed: randomSeed(),
    };
    element("edit").classList.toggle("stale", ++this.#running > 0);
    try {
      const result = {
        code: await this.#runner.run("fill", [sketch, options, fields.has("free-ends")]),
        open: [],
      };
      this.#sketches.set(result, sketch);
      this.replace(result);
      reveal("edit");
    } finally {
      element("edit").classList.toggle("stale", --this.#running > 0);
    }
  }
}
