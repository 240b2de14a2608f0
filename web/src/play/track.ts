// The lines that pieces move along, from the paths that the engine gives.

import type { Move, Slide } from "slipmaze";
import { DIRECTIONS, type Spot, length, minus, pair, partOf, pathLength, plus } from "../ui/geometry";
import type { Stage } from "../ui/stage";

/** How far beyond the middle of the last tile a piece is last seen when it falls off the board. */
const FALL_CELLS = 0.65;

/** The way of one piece in one move. It jumps from the end of each leg to the beginning of the next. */
export type Track = Spot[][];

export function trackOf(stage: Stage, { path, jumps, landing, lastDirection }: Slide): Track {
  const spots = path.map((cell) => stage.centre(cell));
  const heading = DIRECTIONS[lastDirection ?? "right"];
  let leg: Spot[] = [];
  const track = [leg];
  for (const [index, spot] of spots.entries()) {
    leg.push(spot);
    const [jump, next] = [jumps.find((each) => each.index === index), spots[index + 1]];
    if (!jump || !next) continue;
    const across = minus(spot, next);
    const outwards = length(across) > 0 ? { x: Math.sign(across.x), y: Math.sign(across.y) } : heading;
    if (jump.kind === "wrap") leg.push(plus(spot, outwards, 0.5));
    track.push((leg = jump.kind === "wrap" ? [plus(next, outwards, -0.5)] : []));
  }
  const end = leg.at(-1);
  if (end && landing === "off-board") leg.push(plus(end, heading, FALL_CELLS));
  return track;
}

export const trackLength = (track: Track) => track.reduce((sum, leg) => sum + pathLength(leg), 0);

/** The first part of a track, up to that many cells. */
export function trackUpTo(track: Track, cells: number): Track {
  let left = cells;
  for (const [index, leg] of track.entries()) {
    const whole = pathLength(leg);
    if (whole > left) return [...track.slice(0, index), partOf(leg, left / whole)];
    left -= whole;
  }
  return track;
}

export const endOf = (track: Track) => track.at(-1)?.at(-1);

export const pathData = (track: Track) => track.map((leg) => `M${leg.map(pair).join("L")}`).join("");

/** A whole move, as SVG path data. One along a ring follows its curve. */
export function lineOf(stage: Stage, move: Move): string {
  if (stage.facts.shape !== "circle" || move.from[0] !== move.to[0]) return pathData(trackOf(stage, move));
  const { width, height, cell } = stage.facts.frame;
  const middle = { x: width / cell / 2, y: height / cell / 2 };
  const [from, to] = [stage.centre(move.from), stage.centre(move.to)];
  const [a, b] = [minus(from, middle), minus(to, middle)];
  return `M${pair(from)}A${length(a)} ${length(a)} 0 0 ${Number(a.x * b.y > a.y * b.x)} ${pair(to)}`;
}
