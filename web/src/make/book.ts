import { Lane } from "../engine/lane";
import type { BookRequest, Order } from "../engine/types";
import { form, input } from "../ui/dom";
import { Fields } from "../ui/fields";
import { bytesOf, download } from "../ui/files";
import { launch, notify } from "../ui/notice";
import { sentence } from "../ui/words";

/** Makes the book's form work on the request that `current` gives, and returns its fields. */
export function offerBooks(current: () => { order: Order; mask?: Uint8Array }): Fields {
  const fields = new Fields(form("book-form"));
  const lane = new Lane("Making the book");

  async function make(): Promise<void> {
    const { order, mask } = current();
    const request: BookRequest = {
      order,
      count: fields.number("count") ?? 1,
      age: fields.text("age"),
      perPage: Number(fields.text("per-page")),
      paper: fields.text("paper"),
      title: fields.text("title").trim(),
      author: fields.text("author").trim(),
      answers: fields.has("answers"),
      worksheet: fields.has("worksheet"),
    };
    const font = input("book-font").files?.[0];
    const { pdf, notes } = await lane.run("book", [request, mask, font && (await bytesOf(font))], "full");
    download(request.title || `${order.kind} book`, "pdf", pdf);
    if (notes.length > 0) notify(notes.map(sentence).join(" "), "warn");
  }

  fields.onSubmit(() => launch(make()));
  return fields;
}
