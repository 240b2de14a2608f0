// A review, in words. Whatever the engine did not establish is said to be so.

import type { Report } from "slipmaze";
import type { Review } from "slipmaze/internal";
import type { StatusLine, Tone } from "./notice";
import { count, figure, sentence } from "./words";

export interface ReportRow {
  name: string;
  value: string;
  tone: Tone;
  /** The mark that shows it on the level. */
  mark?: "traps" | "idle";
}

const NOT_ESTABLISHED: StatusLine = ["not established", "warn"];
const NOT_APPLICABLE: StatusLine = ["–", "plain"];

export function headlineOf({ report, reason }: Review): StatusLine {
  if (report.status === "unsolvable") return [sentence(`no solution: ${reason}`), "bad"];
  if (report.status === "unknown") {
    return [
      `It is not established whether there is a solution. Any takes at least ${count(report.lower_bound, "move")}.`,
      "warn",
    ];
  }
  return [`Solvable in ${count(report.moves, "move")}.`, "good"];
}

export function summaryOf(review: Review): string {
  const { shortest_solutions: ways, difficulty } = review.report;
  const parts = [
    headlineOf(review)[0],
    ways === 1 && "One shortest solution.",
    difficulty && `Rated ${difficulty.level}.`,
  ];
  return parts.filter(Boolean).join(" ");
}

function length(report: Report): StatusLine {
  if (report.status === "solved") return [count(report.moves, "move"), "plain"];
  return report.status === "unsolvable" ? ["none", "bad"] : NOT_ESTABLISHED;
}

function uniqueness({ shortest_solutions: ways, shortest_solutions_exact: isExact }: Report): StatusLine {
  if (ways === null) return NOT_ESTABLISHED;
  if (ways <= 1) return ways === 1 ? ["yes", "good"] : NOT_APPLICABLE;
  return [`no, ${isExact ? "" : "over "}${figure(ways)} are as short`, "plain"];
}

function tally(number: number | null | undefined): StatusLine {
  if (number === null || number === undefined) return NOT_ESTABLISHED;
  return number === 0 ? ["none", "good"] : [figure(number), "plain"];
}

const row = (name: string, [value, tone]: StatusLine, mark?: ReportRow["mark"]): ReportRow => ({
  name,
  value,
  tone,
  mark,
});

export function rowsIn({ report }: Review): ReportRow[] {
  const ifSolvable = (message: StatusLine) => (report.status === "unsolvable" ? NOT_APPLICABLE : message);
  const traps: StatusLine =
    report.traps === null && report.way_into_trap
      ? ["some; number not established", "warn"]
      : tally(report.traps);
  const own =
    "idle_obstacles" in report
      ? [
          row("Traps", traps, "traps"),
          row("Obstacles that do not matter", ifSolvable(tally(report.idle_obstacles?.length)), "idle"),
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
      ifSolvable(report.difficulty ? [report.difficulty.level, "plain"] : NOT_ESTABLISHED),
    ),
  ];
}

export const isComplete = (review: Review) => rowsIn(review).every(({ tone }) => tone !== "warn");
