// Fingers, the mouse and the wheel on a stage.

import { repeatsClick } from "./double-click";
import { type Spot, between, length, minus, onScreen } from "./geometry";
import type { Viewport } from "./viewport";

export interface Drag {
  move(event: PointerEvent): void;
  /** `released` is false if the press turned out to be something else, such as the first finger of a pinch. */
  end(released: boolean): void;
}

/** A turn of the wheel by this many pixels, with Ctrl, doubles the size. A touchpad reports a pinch in that way. */
const DOUBLING_PX = 120;

export function followPointers(
  root: SVGSVGElement,
  viewport: Viewport,
  begin: (down: PointerEvent) => Drag,
): void {
  const pressed = new Map<number, Spot>();
  let drag: Drag | undefined;
  const end = (released: boolean) => {
    const ended = drag;
    drag = undefined;
    ended?.end(released);
  };

  root.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || repeatsClick(event)) return;
    // The first pointer of a gesture shows that any earlier ones are gone.
    if (event.isPrimary) pressed.clear();
    root.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, onScreen(event));
    end(false);
    if (pressed.size === 1) drag = begin(event);
  });

  root.addEventListener("pointermove", (event) => {
    const [from, to] = [pressed.get(event.pointerId), onScreen(event)];
    if (!from) return;
    pressed.set(event.pointerId, to);
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) return drag?.move(event);
    const factor = length(minus(to, other)) / length(minus(from, other));
    if (factor > 0 && factor < Infinity)
      viewport.pinch(between(from, other, 0.5), between(to, other, 0.5), factor);
  });

  for (const type of ["pointerup", "pointercancel"] as const) {
    root.addEventListener(type, ({ pointerId }) => pressed.delete(pointerId) && end(type === "pointerup"));
  }

  // Otherwise a brisk swipe begins a fling, unseen, and the browser spends the next tap on stopping that.
  root.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), {
    passive: false,
  });

  const onWheel = (event: WheelEvent) => {
    if (!event.ctrlKey && !viewport.isZoomed) return;
    event.preventDefault();
    const at = onScreen(event);
    if (event.ctrlKey) viewport.pinch(at, at, 2 ** (-event.deltaY / DOUBLING_PX));
    else viewport.pinch(at, minus(at, { x: event.deltaX, y: event.deltaY }), 1);
  };
  root.addEventListener("wheel", onWheel, { passive: false });
}
