// Which side of a cell a tap or a key means, whatever the shape of the cells.

import type { Cell } from "slipmaze";
import { sidesOf } from "slipmaze/internal";
import { type Spot, bestAligned, distanceTo, minus, plus } from "../ui/geometry";
import type { Stage } from "../ui/stage";

export type SideOfCell = [row: number, col: number, side: number];

/** A tap on an outer wall may land just outside it, so cells are also looked for at these offsets. */
const AROUND = [0, 0.3, -0.3].flatMap((x) => [0, 0.3, -0.3].map((y) => ({ x, y })));

/** The side that is nearest to a place. It may be an outer wall. */
export function sideAt(stage: Stage, spot: Spot): SideOfCell | undefined {
  const inside = stage.cellAt(spot);
  const cells = inside ? [inside] : AROUND.map((offset) => stage.cellAt(plus(spot, offset)));
  const sides = cells
    .filter((cell) => cell !== undefined)
    .flatMap((cell) =>
      sidesOf(stage.puzzle, cell).map(({ line }, side) => {
        const found: SideOfCell = [...cell, side];
        return { found, distance: distanceTo(line, minus(spot, stage.centre(cell))) };
      }),
    );
  return sides.toSorted((a, b) => a.distance - b.distance)[0]?.found;
}

export function sideTowards(stage: Stage, cell: Cell, heading: Spot): SideOfCell | undefined {
  const best = bestAligned([...sidesOf(stage.puzzle, cell).entries()], heading, ([, { line }]) => line[1]);
  return best && [...cell, best[0]];
}

export function neighbourTowards(stage: Stage, cell: Cell, heading: Spot): Cell | undefined {
  const neighbours = sidesOf(stage.puzzle, cell).flatMap(({ beyond }) => (beyond ? [beyond] : []));
  return bestAligned(neighbours, heading, (other) => minus(stage.centre(other), stage.centre(cell)));
}
