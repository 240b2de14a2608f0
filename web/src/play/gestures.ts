// Touch and mouse. A press on a maze's disc draws a line; any other is a swipe or a tap.

import type { Cell, Move } from "slipmaze";
import { sameCell } from "../engine/types";
import { type Spot, length, minus, onScreen } from "../ui/geometry";
import type { Drag } from "../ui/stage";
import type { PlayArea } from "./area";
import type { Position } from "./position";

/** How far a finger goes, in pixels, before it swipes and no longer taps. */
const SWIPE_PX = 22;

/** How near to the stone, in cells and in pixels, a press picks it up. Either will do. */
const GRAB_CELLS = 0.8;
const GRAB_PX = 20;

/** The most cells that the line moves towards the pointer at once. With more, it would solve the maze by itself. */
const MOST_STEPS = 6;

export interface Controls {
  position(): Position;
  /** Where the stone is that the next move throws. */
  chosen(): Cell;
  /** Chooses the stone on a cell, and says whether that is another one than before. */
  chooseAt(cell: Cell): boolean;
  /** Moves that way, and with `run` goes on along a corridor to the next fork. */
  steer(heading: Spot, run: boolean): void;
  take(move: Move): void;
  undo(): void;
}

export function followGestures(area: PlayArea, controls: Controls): void {
  const { stage } = area;
  const offset = (spot: Spot) => minus(spot, stage.centre(controls.chosen()));

  /** A line can be drawn only where every move is one step, and changes nothing. */
  const isThrown = () =>
    area.slides || stage.facts.mechanics.length > 0 || stage.facts.rules?.edge === "wrap";

  /** Walks towards the pointer. Going back along the line erases it. */
  function walkTo(spot: Spot): void {
    const target = stage.cellAt(spot);
    const gap = (move: Move) => length(minus(spot, stage.centre(move.to)));
    for (let step = 0; step < MOST_STEPS; step++) {
      const { at, ways, made } = controls.position();
      const [way] = ways.toSorted((a, b) => gap(a) - gap(b));
      if (!way || (target && sameCell(target, at)) || gap(way) >= length(offset(spot))) return;
      const last = made.at(-1);
      if (last && sameCell(last.from, way.to)) controls.undo();
      else controls.take(way);
    }
  }

  /** One move for each stroke. On ice the finger may turn without lifting, and the stone turns with it. */
  function swipe(down: PointerEvent): Drag {
    let anchor = onScreen(down);
    let last: Spot | undefined;
    const [spot, cell] = [stage.spotOf(down), stage.cellAt(stage.spotOf(down))];
    const hasChosen = cell !== undefined && controls.chooseAt(cell);
    return {
      move(event) {
        const heading = minus(onScreen(event), anchor);
        if (length(heading) < SWIPE_PX * (last ? 1.5 : 1)) return;
        anchor = onScreen(event);
        const isTurn = last && heading.x * last.x + heading.y * last.y < 0.4 * length(heading) * length(last);
        if (last && !isTurn) return;
        last = heading;
        controls.steer(heading, true);
      },
      end(released) {
        if (!released || last || hasChosen || length(offset(spot)) < 0.5) return;
        if (isThrown()) controls.steer(offset(spot), false);
        else walkTo(spot);
      },
    };
  }

  stage.onDrag((down) => {
    const isOnStone = length(offset(stage.spotOf(down))) < Math.max(GRAB_CELLS, GRAB_PX / stage.cellPx());
    if (isThrown() || !isOnStone) return swipe(down);
    area.hold(true);
    return { move: (event) => walkTo(stage.spotOf(event)), end: () => area.hold(false) };
  });
}
