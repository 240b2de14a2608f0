// A review, in words. Whatever the engine did not establish is said to be so.

import type { Report } from "slipmaze";
import type { Review } from "slipmaze/internal";
import { type Text, t, translated } from "../language";
import { noteInWords } from "./messages";
import type { StatusLine, Tone } from "./notice";
import { count, figure, sentence, sentences } from "./words";

export interface ReportRow {
  name: string;
  value: string;
  tone: Tone;
  /** The mark that shows it on the level. */
  mark?: "traps" | "idle";
}

const notEstablished = (): StatusLine => [t("not established"), "warn"];
const NOT_APPLICABLE: StatusLine = ["–", "plain"];

export function headlineOf({ report, reason }: Review): StatusLine {
  if (report.status === "unsolvable")
    return [sentence(t("No solution: {reason}", { reason: noteInWords([reason ?? ""]) })), "bad"];
  if (report.status === "unknown") {
    return [
      t("It is not established whether there is a solution. Any takes at least {moves}.", {
        moves: count(report.lower_bound, "move"),
      }),
      "warn",
    ];
  }
  return [t("Solvable in {moves}.", { moves: count(report.moves, "move") }), "good"];
}

export function summaryOf(review: Review): string {
  const { shortest_solutions: ways, difficulty } = review.report;
  return sentences(
    headlineOf(review)[0],
    ways === 1 && t("One shortest solution."),
    difficulty && t("Rated {level}.", { level: translated(difficulty.level) }),
  );
}

function length(report: Report): StatusLine {
  if (report.status === "solved") return [count(report.moves, "move"), "plain"];
  return report.status === "unsolvable" ? [t("none"), "bad"] : notEstablished();
}

function uniqueness({ shortest_solutions: ways, shortest_solutions_exact: isExact }: Report): StatusLine {
  if (ways === null) return notEstablished();
  if (ways <= 1) return ways === 1 ? [t("yes"), "good"] : NOT_APPLICABLE;
  return [t(isExact ? "no, {n} are as short" : "no, over {n} are as short", { n: figure(ways) }), "plain"];
}

function tally(number: number | null | undefined): StatusLine {
  if (number === null || number === undefined) return notEstablished();
  return number === 0 ? [t("none"), "good"] : [figure(number), "plain"];
}

const row = (name: Text, [value, tone]: StatusLine, mark?: ReportRow["mark"]): ReportRow => ({
  name: t(name),
  value,
  tone,
  mark,
});

/** The tiles and the pieces that could go without changing the shortest solutions. */
export const idleCells = (report: Report) =>
  [report.idle_obstacles, report.idle_tiles, report.idle_stones, report.idle_crates].flatMap(
    (cells) => cells ?? [],
  );

function idleCount(report: Report): number | null {
  const lists = [
    report.idle_obstacles,
    report.idle_tiles,
    report.idle_stones,
    report.idle_crates,
    report.idle_fences,
  ];
  return lists.includes(null) ? null : lists.reduce((sum, list) => sum + (list?.length ?? 0), 0);
}

export function rowsIn({ report }: Review): ReportRow[] {
  const ifSolvable = (message: StatusLine) => (report.status === "unsolvable" ? NOT_APPLICABLE : message);
  const traps: StatusLine =
    report.traps === null && report.way_into_trap
      ? [t("some; number not established"), "warn"]
      : tally(report.traps);
  const own =
    "idle_obstacles" in report
      ? [
          row("Traps", traps, "traps"),
          row("Things that do not matter", ifSolvable(tally(idleCount(report))), "idle"),
        ]
      : [
          row("Dead ends", [tally(report.dead_ends)[0], "plain"]),
          row("Loops", [tally(report.loops)[0], "plain"]),
          row("Cells cut off", tally(report.unreachable)),
        ];
  return [
    row("Shortest route", length(report)),
    row("Unique", uniqueness(report)),
    ...own,
    row(
      "Difficulty, by a model",
      ifSolvable(report.difficulty ? [translated(report.difficulty.level), "plain"] : notEstablished()),
    ),
  ];
}

export const isComplete = (review: Review) => rowsIn(review).every(({ tone }) => tone !== "warn");
