// The editor's files: the chosen level in any format, and the whole pack. Only a puzzle file holds a sketch.

import type { EditorLevel } from "slipmaze/internal";
import { puzzleOf } from "../engine";
import { JobRunner } from "../engine/runner";
import { t } from "../language";
import { onClick } from "../ui/dom";
import { download, offerDownloads } from "../ui/files";
import { noteInWords } from "../ui/messages";
import { notify, runInBackground } from "../ui/notice";
import { sentence, sentences } from "../ui/words";
import { type Pack, isSketch, lacksEnd } from "./pack";
import { missingEnds } from "./review";

/** Throws if a placeholder would pass for a start or a goal. */
export function codeOf(level: EditorLevel): string {
  if (lacksEnd(level)) throw new Error(missingEnds(level));
  return level.code;
}

export const lostFromCode = (level: EditorLevel) =>
  isSketch(level) ? t("Open tiles are left out as bare ground. Only a .maze file keeps them.") : undefined;

/** Throws for the first level that `isUnfit`. */
function checkEnds(levels: readonly EditorLevel[], isUnfit: (level: EditorLevel) => boolean): void {
  const unfit = levels.find(isUnfit);
  if (unfit)
    throw new Error(sentences(t("Level {n}:", { n: levels.indexOf(unfit) + 1 }), missingEnds(unfit)));
}

/** A sketch's file tells a missing end only by its open tiles. */
const cannotBeWritten = (level: EditorLevel) => lacksEnd(level) && level.open.length === 0;

export function offerSaving(pack: Pack): void {
  const [writer, zipper] = [new JobRunner("Writing the file"), new JobRunner("Writing the file")];
  const textOf = async (levels: readonly EditorLevel[]) =>
    new TextEncoder().encode(await writer.run("packText", [[...levels]]));

  offerDownloads("edit-files", (format) => {
    const { level, at } = pack;
    const name = puzzleOf(level.code).title ?? t("Level {n}", { n: at + 1 });
    if (format === "maze" && isSketch(level) && !cannotBeWritten(level)) {
      return { code: level.code, name, seed: null, ownFile: textOf([level]) };
    }
    return { code: codeOf(level), name, seed: null, warning: lostFromCode(level) };
  });

  onClick("pack-save", () => {
    checkEnds(pack.levels, cannotBeWritten);
    runInBackground(textOf(pack.levels).then((bytes) => download(t("Pack"), "maze", bytes)));
  });

  const saveForTiled = async (levels: readonly EditorLevel[]) => {
    checkEnds(levels, lacksEnd);
    const { zip, warnings } = await zipper.run("tiledPack", [levels.map(({ code }) => code)], "full");
    download(t("Pack"), "zip", zip, "tiled");
    const losses = sentences(
      ...new Set(levels.map(lostFromCode)),
      ...warnings.map(noteInWords).map(sentence),
    );
    if (losses) notify(losses, "warn");
  };
  onClick("pack-tiled", () => runInBackground(saveForTiled(pack.levels)));
}
