import type { BookOptions } from "slipmaze/internal";
import { JobRunner } from "../engine/runner";
import type { GeneratorSettings } from "../engine/types";
import { form, input } from "../ui/dom";
import { Fields } from "../ui/fields";
import { bytesOf, download } from "../ui/files";
import { noteInWords } from "../ui/messages";
import { runInBackground, notify } from "../ui/notice";
import { sentence } from "../ui/words";

/** Makes the book's form work on the request that `current` gives, and returns its fields. */
export function offerBooks(current: () => { settings: GeneratorSettings; mask?: Uint8Array }): Fields {
  const fields = new Fields(form("book-form"));
  const runner = new JobRunner("Making the book");

  async function make(): Promise<void> {
    const { settings, mask } = current();
    const { kind, ...generator } = settings;
    const font = input("book-font").files?.[0];
    const options: BookOptions = {
      ...generator,
      mask,
      count: fields.number("count") ?? 1,
      age: fields.text("age") || undefined,
      perPage: Number(fields.text("per-page")),
      paper: fields.text("paper"),
      title: fields.text("title").trim() || undefined,
      author: fields.text("author").trim() || undefined,
      answers: fields.has("answers"),
      worksheet: fields.has("worksheet"),
      font: font && (await bytesOf(font)),
    };
    const { pdf, warnings } = await runner.run("book", [kind, options], "full");
    download(options.title ?? `${kind} book`, "pdf", pdf);
    if (warnings.length > 0) notify(warnings.map(noteInWords).map(sentence).join(" "), "warn");
  }

  fields.onSubmit(() => runInBackground(make()));
  return fields;
}
