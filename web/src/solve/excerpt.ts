// A text that gave no drawing, with the numbers of its lines, as messages and the field Lines count them.

import { element, html } from "../ui/dom";
import type { Attempt } from "./attempts";

const MOST_BYTES = 1 << 20;
const MOST_LINES = 80;
const MOST_COLUMNS = 200;

/** How many lines show above the one with the fault. */
const LINES_BEFORE = 8;

function textOf(bytes: Uint8Array): string {
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes.subarray(0, MOST_BYTES));
}

export function showExcerpt(attempt: Attempt | undefined): void {
  const box = element("solve-excerpt");
  box.hidden = !attempt;
  const lines = attempt
    ? textOf(attempt.source.bytes)
        .trimEnd()
        .split(/\r\n?|\n/)
    : [];
  const faulty = attempt?.refusal?.place?.line ?? 0;
  const first = faulty <= lines.length ? Math.max(faulty - 1 - LINES_BEFORE, 0) : 0;
  const rows = lines.slice(first, first + MOST_LINES).map((line, at) => {
    const row = html(first + at + 1 === faulty ? "mark" : "span", "", line.slice(0, MOST_COLUMNS));
    row.dataset.line = String(first + at + 1);
    return row;
  });
  box.replaceChildren(...rows);
}
