// The visitor's own files: a picture, a font and a class list.

import { JobRunner } from "../engine/runner";
import { t } from "../language";
import { input, onClick } from "../ui/dom";
import { bytesOf, onFile } from "../ui/files";
import { runInBackground } from "../ui/notice";
import type { Forms } from "./forms";
import type { Upload } from "./orders";

const PICTURE = /\.(png|jpe?g|gif|bmp|webp|svg|pdf)$/i;
const FONT = /\.(ttf|otf|ttc)$/i;
const TEXT = /\.(txt|csv)$/i;

let serial = 0;

const uploadOf = async (file: File): Promise<Upload> => ({
  name: file.name,
  bytes: await bytesOf(file),
  serial: ++serial,
});

export class Uploader {
  readonly #checking = new JobRunner("Reading the picture");

  constructor(
    private readonly forms: Forms,
    private readonly changed: () => void,
  ) {
    onFile("make-picture", (file) => runInBackground(this.#usePicture(file)));
    for (const place of ["make", "book"]) {
      onFile(`${place}-font`, (file) => runInBackground(this.#useFont(file)));
      onClick(`${place}-unfont`, () => {
        forms.uploads.font = undefined;
        input(`${place}-font`).focus();
        changed();
      });
    }
  }

  /** Says whether it took a dropped file. It leaves any that may hold a puzzle. */
  take(file: File): boolean {
    const isText = TEXT.test(file.name);
    if (FONT.test(file.name)) runInBackground(this.#useFont(file));
    else if (isText && this.forms.book.text("product") === "class") runInBackground(this.#useNames(file));
    else if (isText && this.forms.puzzle.text("outline-from") !== "picture") return false;
    else if (isText || PICTURE.test(file.name) || file.type.startsWith("image/"))
      runInBackground(this.#usePicture(file));
    else return false;
    return true;
  }

  /** It becomes the outline, but a drawing in text can only be a mask. A file that gives no maze changes nothing. */
  async #usePicture(file: File): Promise<void> {
    const picture = await uploadOf(file);
    const isMask = TEXT.test(file.name) || this.forms.puzzle.has("mask");
    const files = isMask ? { mask: picture } : { outline: picture };
    await this.#checking.run("generate", [{ settings: { kind: "maze", seed: 0 }, files }], "full");
    this.#checking.close();
    this.forms.uploads.picture = picture;
    this.forms.puzzle.put({ mask: isMask ? "on" : "" });
    this.forms.choose("kind", "maze");
    this.forms.choose("outline-from", "picture");
    this.changed();
  }

  async #useFont(file: File): Promise<void> {
    this.forms.uploads.font = await uploadOf(file);
    this.changed();
  }

  async #useNames(file: File): Promise<void> {
    this.forms.book.put({ names: textOf(await bytesOf(file)) });
    this.changed();
  }
}

/** A wrong guess at another encoding would misspell a child's name. */
function textOf(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error(t("this file is not UTF-8 text; open it, and paste its names here"), { cause });
  }
}
