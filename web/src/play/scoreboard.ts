// The words and the figures around the board.

import type { Cell } from "slipmaze";
import type { PuzzleFacts } from "../engine/types";
import { t, translated } from "../language";
import { element, enable, html } from "../ui/dom";
import { swatchOf } from "../ui/swatch";
import { capital, joined, kindName, placeName, sizeName } from "../ui/words";
import type { Position } from "./position";
import { rulesOf } from "./words";

/** Shows what stays the same throughout a game. */
export function showPuzzle(facts: PuzzleFacts, title: string | null): void {
  const limit = facts.rules?.limit ?? null;
  element("play-title").textContent = title ?? kindName(facts);
  element("play-subtitle").textContent = joined(title && kindName(facts), sizeName(facts));
  element("play-limit-box").hidden = limit === null;
  element("play-limit").textContent = String(limit);
  for (const kind of ["gems", "keys"]) element(`play-${kind}-box`).hidden = !facts.mechanics.includes(kind);
  const rules = rulesOf(facts).map(([text, kind]) => html("li", "", kind ? swatchOf(kind) : "", text));
  element("play-rules").replaceChildren(...rules);
  element("play-diagonals").hidden = facts.shape === "square";
  element("play-stone-key").hidden = facts.stones.length === 0;
}

export function showPosition({ made, status, canRedo, keys, gemsLeft }: Position): void {
  element("play-moves").textContent = String(made.length);
  element("play-gems").textContent = String(gemsLeft);
  element("play-keys").textContent = String(keys);
  element("play-next").hidden = status !== "won";
  enable("play-undo", made.length > 0);
  enable("play-restart", made.length > 0);
  enable("play-redo", canRedo);
  enable("play-hint", status !== "won");
}

/** For a screen reader: where the chosen stone is, and which ways it can go. */
export function speakPlace(at: Cell, ways: Position["ways"], facts: PuzzleFacts): void {
  const open = ways.flatMap(({ direction }) => (direction ? translated(direction) : [])).join(", ");
  element("play-place").textContent = joined(
    capital(placeName(at, facts)),
    open && t("open: {ways}", { ways: open }),
  );
}
