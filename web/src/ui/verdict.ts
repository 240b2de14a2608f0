// A review, in words. Whatever the engine did not establish is said to be so.

import type { Report, Review } from "../engine/types";
import type { Message, Tone } from "./notice";
import { count, figure, sentence } from "./words";

export interface Fact {
  name: string;
  value: string;
  tone: Tone;
  /** The mark that shows it on the level. */
  mark?: "traps" | "idle";
}

const OPEN: Message = ["not established", "warn"];
const VOID: Message = ["–", "plain"];

export function headlineOf({ report, reason }: Review): Message {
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

function length(report: Report): Message {
  if (report.status === "solved") return [count(report.moves, "move"), "plain"];
  return report.status === "unsolvable" ? ["none", "bad"] : OPEN;
}

function uniqueness({ shortest_solutions: ways, shortest_solutions_exact: isExact }: Report): Message {
  if (ways === null) return OPEN;
  if (ways <= 1) return ways === 1 ? ["yes", "good"] : VOID;
  return [`no, ${isExact ? "" : "over "}${figure(ways)} are as short`, "plain"];
}

function tally(number: number | null | undefined): Message {
  if (number === null || number === undefined) return OPEN;
  return number === 0 ? ["none", "good"] : [figure(number), "plain"];
}

const fact = (name: string, [value, tone]: Message, mark?: Fact["mark"]): Fact => ({
  name,
  value,
  tone,
  mark,
});

export function factsIn({ report }: Review): Fact[] {
  const ifSolvable = (message: Message) => (report.status === "unsolvable" ? VOID : message);
  const traps: Message =
    report.traps === null && report.way_into_trap
      ? ["some; number not established", "warn"]
      : tally(report.traps);
  const own =
    "idle_obstacles" in report
      ? [
          fact("Traps", traps, "traps"),
          fact("Obstacles that do not matter", ifSolvable(tally(report.idle_obstacles?.length)), "idle"),
        ]
      : [
          fact("Dead ends", [tally(report.dead_ends)[0], "plain"]),
          fact("Loops", [tally(report.loops)[0], "plain"]),
          fact("Cells cut off", tally(report.unreachable)),
        ];
  return [
    fact("Shortest route", length(report)),
    fact("Unique", uniqueness(report)),
    ...own,
    fact("Difficulty, by a model", ifSolvable(report.difficulty ? [report.difficulty.level, "plain"] : OPEN)),
  ];
}

export const isComplete = (review: Review) => factsIn(review).every(({ tone }) => tone !== "warn");
