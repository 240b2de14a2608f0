// Touch and mouse. A press on the stone draws a line; any other is a swipe or a tap.

import type { Move } from "slipmaze";
import { type Position, sameCell } from "../engine/types";
import { type Spot, length, minus } from "../ui/geometry";
import type { Drag } from "../ui/stage";
import type { PlayArea } from "./area";

/** How far a finger goes, in pixels, before it swipes and no longer taps. */
const SWIPE_PX = 22;

/** How near to the stone, in cells and in pixels, a press picks it up. Either will do. */
const GRAB_CELLS = 0.8;
const GRAB_PX = 20;

/** The most cells that the line moves towards the pointer at once. With more, it would solve the maze by itself. */
const MOST_STEPS = 6;

export interface Controls {
  position(): Position;
  /** Moves that way, and with `run` goes on along a corridor to the next fork. */
  steer(heading: Spot, run: boolean): void;
  take(move: Move): void;
  undo(): void;
}

const onScreen = ({ clientX, clientY }: PointerEvent): Spot => ({ x: clientX, y: clientY });

export function followGestures(area: PlayArea, controls: Controls): void {
  const { stage } = area;
  const offset = (spot: Spot) => minus(spot, stage.centre(controls.position().at));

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
        const spot = stage.spotOf(down);
        if (!released || last || length(offset(spot)) < 0.5) return;
        if (area.slides) controls.steer(offset(spot), false);
        else walkTo(spot);
      },
    };
  }

  stage.onDrag((down) => {
    const pixelsPerCell = (stage.root.getScreenCTM()?.a ?? 1) * stage.facts.frame.cell;
    const isOnStone = length(offset(stage.spotOf(down))) < Math.max(GRAB_CELLS, GRAB_PX / pixelsPerCell);
    if (area.slides || !isOnStone) return swipe(down);
    return { move: (event) => walkTo(stage.spotOf(event)), end: () => {} };
  });
}
