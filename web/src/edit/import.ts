import { JobRunner } from "../engine/runner";
import type { EditorLevel, Import } from "../engine/types";
import { element, find, form, onClick } from "../ui/dom";
import { Fields } from "../ui/fields";
import { bytesOf, onFile } from "../ui/files";
import { noteInWords } from "../ui/messages";
import { Cancelled, explain, notify } from "../ui/notice";
import { readOptionsOf } from "../ui/read-options";
import { count, sentence } from "../ui/words";

/** Reads what is pasted, dropped or chosen. Nothing changes unless all of it can be read. */
export class Importer {
  readonly #dialog = find("#import-dialog", HTMLDialogElement);
  readonly #pack = find("#edit-pack", HTMLSelectElement);
  readonly #fields = new Fields(form("import-form"));
  readonly #runner = new JobRunner("Reading the puzzle");
  #puzzles: Import["puzzles"] = [];

  constructor(private readonly open: (level: EditorLevel) => void) {
    onClick("edit-import", () => {
      element("import-fault").textContent = "";
      this.#dialog.showModal();
    });
    onClick("import-close", () => {
      this.#runner.cancel();
      this.#dialog.close();
    });
    onFile("import-file", (file) => this.take(file));
    this.#fields.onSubmit(() => this.take(new Blob([this.#fields.text("text")])));
    this.#pack.addEventListener("change", () => this.#choose(this.#pack.selectedIndex));
  }

  take(source: Blob): void {
    const name = source instanceof File ? `“${source.name}”` : "The text";
    this.#read(source).catch((error: unknown) => {
      if (error instanceof Cancelled) return;
      const fault = `${name} cannot be imported. ${explain(error)}`;
      if (this.#dialog.open) element("import-fault").textContent = fault;
      else notify(`${fault} Your own work is as you left it.`, "bad");
    });
  }

  async #read(source: Blob): Promise<void> {
    const bytes = await bytesOf(source);
    const overrides = this.#dialog.open ? readOptionsOf(this.#fields) : {};
    const { puzzles, more } = await this.#runner.run("read", [bytes, overrides], "full");
    this.#dialog.close();
    this.#puzzles = puzzles;
    this.#pack.replaceChildren(
      ...puzzles.map(({ title }, at) => new Option(`${at + 1}. ${title ?? "Untitled"}`)),
    );
    element("edit-pack-box").hidden = puzzles.length < 2;
    this.#choose(0);
    const note = puzzles[0]?.notes.map(noteInWords).join("; ");
    const how = note ? ` Read as: ${sentence(note)}` : "";
    notify(
      `Imported ${more ? "the first " : ""}${count(puzzles.length, "puzzle")}.${how} Undo brings back your level.`,
    );
  }

  #choose(index: number): void {
    const puzzle = this.#puzzles[index];
    if (puzzle) this.open({ code: puzzle.code, open: puzzle.open });
  }
}
