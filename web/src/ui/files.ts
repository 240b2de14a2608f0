// Files in and out.

import { JobRunner } from "../engine/runner";
import { t } from "../language";
import { find, form, input } from "./dom";
import { Fields, listNames } from "./fields";
import { notify, runInBackground } from "./notice";

const MOST_MEGABYTES = 64;

const MEDIA_TYPES: Record<string, string> = {
  svg: "image/svg+xml",
  png: "image/png",
  json: "application/json",
  pdf: "application/pdf",
  zip: "application/zip",
};

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    throw new Error(
      t("the page takes files of up to {n} MB; use the command-line program for this one", {
        n: MOST_MEGABYTES,
      }),
    );
  }
  return new Uint8Array(await file.arrayBuffer());
}

/** `all` has more than `file` only if the field allows several. */
export function onFile(id: string, take: (file: File, all: File[]) => void): void {
  const field = input(id);
  field.addEventListener("change", () => {
    const all = [...(field.files ?? [])];
    // Otherwise the same file, once corrected, could not be chosen again.
    field.value = "";
    if (all[0]) take(all[0], all);
  });
}

/** `part` tells the file from others of the same name, and stays even if the name is cut short. */
export function download(name: string, extension: string, bytes: Uint8Array, part?: string): void {
  const type = MEDIA_TYPES[extension] ?? "application/octet-stream";
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type }));
  const stem =
    name
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 60) ?? "puzzle";
  Object.assign(document.createElement("a"), {
    href,
    download: `${stem}${part ? `-${part}` : ""}.${extension}`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export interface Downloadable {
  code: string;
  name: string;
  seed: number | null;
  /** Takes the place of the puzzle's own file. */
  ownFile?: Promise<Uint8Array>;
  /** What the file lacks. */
  warning?: string;
}

/** Fills a card with buttons that download whatever `current` gives for their format. */
export function offerDownloads(id: string, current: (format: string) => Downloadable): void {
  const fields = new Fields(form(id));
  fields.form.append(find("#files", HTMLTemplateElement).content.cloneNode(true));
  listNames(fields.form);
  const save = async (format: string) => {
    const { code, name, seed, ownFile, warning } = current(format);
    if (warning) notify(warning, "warn");
    if (ownFile) return download(name, format, await ownFile);
    const request = { code, format, seed, theme: fields.text("theme"), solved: fields.has("solved") };
    // A runner of its own, so that asking for a second file does not cancel the first.
    const runner = new JobRunner("Writing the file");
    const writing = runner.run("write", [request], format === "png" ? "full" : "standard");
    const bytes = await writing.finally(() => runner.close());
    download(name, format, bytes, request.solved ? t("solution") : undefined);
  };
  fields.onSubmit((format) => runInBackground(save(format)));
}
