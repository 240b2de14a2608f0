import type { EditorLevel, Imported } from "slipmaze/internal";
import { MOST_LEVELS } from "../engine/limits";
import { JobRunner } from "../engine/runner";
import { t } from "../language";
import { element, find, form, onClick } from "../ui/dom";
import { Fields } from "../ui/fields";
import { bytesOf, onFile } from "../ui/files";
import { namingControlsOf } from "../ui/labels";
import { noteInWords } from "../ui/messages";
import { Cancelled, type Offer, explain, notify, reveal } from "../ui/notice";
import { clearReadOptions, readOptionsOf } from "../ui/read-options";
import { count, sentence, sentences } from "../ui/words";

/** Where imported levels go. */
export interface Destination {
  /** How many more levels it takes. */
  room(): number;
  /** Adds them after its own, in the place of `replaced` if it still has those. It gives the index of the first. */
  add(levels: EditorLevel[], replaced: EditorLevel[]): number;
  keepOnly(levels: EditorLevel[]): void;
}

const nameOf = (source: Blob) => (source instanceof File ? source.name : "");

const byName = (a: Blob, b: Blob) => nameOf(a).localeCompare(nameOf(b), undefined, { numeric: true });

/** Reads what is pasted, dropped or chosen. Nothing changes unless all of it can be read. */
export class Importer {
  readonly #dialog = find("#import-dialog", HTMLDialogElement);
  readonly #details = find("details", HTMLDetailsElement, this.#dialog);
  readonly #fields = new Fields(form("import-form"));
  readonly #runner = new JobRunner("Reading the puzzle");
  /** What was read last, so that it can be read again in another way. */
  #sources: Blob[] = [];
  /** The levels that it gave. */
  #levels: EditorLevel[] = [];

  constructor(
    private readonly destination: Destination,
    private readonly showEditor: () => void,
  ) {
    onClick("edit-import", () => {
      this.#forget();
      this.#dialog.showModal();
    });
    onClick("import-close", () => this.#dialog.close());
    this.#dialog.addEventListener("close", () => this.#dialog.open || this.#runner.cancel());
    onFile("import-file", (_, files) => this.take(files));
    this.#fields.onSubmit(() => {
      const text = this.#fields.text("text");
      this.#read(text.trim() === "" && this.#sources.some(nameOf) ? this.#sources : [new Blob([text])]);
    });
  }

  /** Files, or one text. The options of the dialog hold for them only if they were set for no other source. */
  take(sources: Blob[]): void {
    if (!this.#dialog.open || this.#sources.length > 0) this.#forget();
    this.#fields.put({ text: "" });
    this.#read(sources.toSorted(byName));
  }

  #forget(): void {
    [this.#sources, this.#levels] = [[], []];
    clearReadOptions(this.#fields);
    this.#fields.put({ text: "" });
    this.#details.open = false;
    for (const id of ["import-fault", "import-source"]) element(id).textContent = "";
  }

  #read(sources: Blob[]): void {
    this.#sources = sources;
    element("import-fault").textContent = "";
    element("import-source").textContent = sources.map(nameOf).join(", ");
    let reading = sources[0];
    const readAll = async () => {
      const [options, room] = [readOptionsOf(this.#fields), this.destination.room() + this.#levels.length];
      const found: Imported[] = [];
      // The picture of the tiles lies beside a pack's Tiled maps, and is easily taken along.
      const wanted = sources.filter(
        (source) => sources.length === 1 || !nameOf(source).startsWith("slipmaze-tiles-"),
      );
      for (reading of wanted) {
        if (found.length > room) break;
        found.push(
          ...(await this.#runner.run(
            "readLevels",
            [await bytesOf(reading), options, room + 1 - found.length],
            "full",
          )),
        );
      }
      // With no room at all, the pack itself refuses.
      this.#add(found.slice(0, Math.max(room, 1)), found.length > room);
    };
    readAll().catch((error: unknown) => this.#fail(error, reading));
  }

  #add(found: Imported[], isCut: boolean): void {
    const levels = found.map(({ level }) => level);
    const first = this.destination.add(levels, this.#levels);
    this.#levels = levels;
    this.#dialog.close();
    this.showEditor();
    reveal("edit");

    const noted = found.findIndex(({ notes }) => notes.length > 0);
    const notes = namingControlsOf(this.#dialog, () => found[noted]?.notes.map(noteInWords).map(sentence));
    const text = sentences(
      t(first > 0 ? "Imported {puzzles}, from level {n} on." : "Imported {puzzles}.", {
        puzzles: count(levels.length, "puzzle"),
        n: first + 1,
      }),
      isCut && t("The rest were left out, as a pack holds at most {n} levels.", { n: MOST_LEVELS }),
      notes && (levels.length > 1 ? t("Level {n} was read as:", { n: first + noted + 1 }) : t("Read as:")),
      ...(notes ?? []),
    );
    const keepOnly = { label: t("Keep only these"), take: () => this.destination.keepOnly(levels) };
    notify(text, isCut ? "warn" : "plain", notes ? this.#anotherWay("") : first > 0 ? keepOnly : undefined);
  }

  #fail(error: unknown, source: Blob | undefined): void {
    if (error instanceof Cancelled) return;
    const name = source && nameOf(source);
    const what = name ? t("“{name}” cannot be imported.", { name }) : t("The text cannot be imported.");
    const fault = sentences(
      what,
      namingControlsOf(this.#dialog, () => explain(error)),
    );
    if (!this.#dialog.open) {
      return notify(sentences(fault, t("Your own work is as you left it.")), "bad", this.#anotherWay(fault));
    }
    element("import-fault").textContent = fault;
    element("import-fault").scrollIntoView({ block: "nearest" });
  }

  /** Opens the dialog on the last source, with the fields that a message names. */
  #anotherWay(fault: string): Offer {
    const take = () => {
      const [source] = this.#sources;
      if (source && !nameOf(source)) void source.text().then((text) => this.#fields.put({ text }));
      element("import-fault").textContent = fault;
      this.#details.open = true;
      this.#dialog.showModal();
    };
    return { label: t("Read it another way"), take };
  }
}
