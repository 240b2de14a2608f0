// The picture on the stage, and setting the ends on it by finger, mouse or keyboard.

import type { ReadOptions } from "slipmaze";
import { t } from "../language";
import { element, find, setAttributes, svg } from "../ui/dom";
import { type Spot, headingOfKey } from "../ui/geometry";
import type { End } from "./advice";
import { type Figure, type Place, clamp, markOf } from "./figure";

/** With Shift, the cursor moves this share of a step. */
const FINE_STEP = 0.2;

export class EndPicker {
  readonly #root = find("#solve-picture", SVGSVGElement);
  readonly #marks = svg("g");
  #figure: Figure | undefined;
  /** The ends that are being set, in order, and the places of the first of them. */
  #wanted: End[] = [];
  #placed: { end: End; place: Place }[] = [];
  #cursor: Spot = { x: 0, y: 0 };

  constructor(
    private readonly changed: () => void,
    private readonly picked: (ends: ReadOptions) => void,
  ) {
    // A browser sends no click after a pinch or a scroll, so those stay free for looking closer.
    this.#root.addEventListener("click", ({ clientX, clientY }) =>
      this.#place(new DOMPoint(clientX, clientY).matrixTransform(this.#root.getScreenCTM()?.inverse())),
    );
    this.#root.addEventListener("keydown", (event) => this.#key(event) && event.preventDefault());
  }

  /** The end that the next tap sets. */
  get next(): End | undefined {
    return this.#wanted[this.#placed.length];
  }

  show(figure: Figure | undefined): void {
    this.#figure = figure;
    this.#root.toggleAttribute("hidden", !figure);
    this.#root.replaceChildren(...(figure?.shapes ?? []), this.#marks);
    const { width = 1, height = 1, leastSpan = 0 } = figure ?? {};
    const [across, down] = [Math.max(width, leastSpan), Math.max(height, leastSpan)];
    setAttributes(this.#root, {
      viewBox: [(width - across) / 2, (height - down) / 2, across, down].join(" "),
    });
    element("solve-stage").style.aspectRatio = `${across} / ${down}`;
    this.#draw();
  }

  /** With no ends, it stops asking. */
  ask(ends: End[]): void {
    [this.#wanted, this.#placed] = [ends, []];
    this.#begin();
    if (this.next) this.#root.focus({ preventScroll: true });
  }

  #begin(): void {
    const [figure, end] = [this.#figure, this.next];
    if (figure && end) this.#cursor = figure.ends[end] ?? { x: figure.width / 2, y: figure.height / 2 };
    element("solve-place").textContent = "";
    this.#draw();
  }

  #place({ x, y }: Spot): void {
    const end = this.next;
    const place = end && this.#figure?.placeAt({ x, y });
    if (!end || !place) return;
    this.#placed.push({ end, place });
    this.#begin();
    if (this.next) this.changed();
    else this.picked(Object.assign({}, ...this.#placed.map((each) => each.place.optionsFor(each.end))));
  }

  #key(event: KeyboardEvent): boolean {
    if (!this.#figure || !this.next) return false;
    if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) this.#place(this.#cursor);
      return true;
    }
    const heading = headingOfKey(event, "square");
    if (!heading) return false;
    const { width, height, step } = this.#figure;
    const moved = (from: number, way: number, most: number) => {
      const to = from + way * step * (event.shiftKey ? FINE_STEP : 1);
      return clamp(to, 0, most - 0.01) === to ? to : from;
    };
    this.#cursor = {
      x: moved(this.#cursor.x, heading.x, width),
      y: moved(this.#cursor.y, heading.y, height),
    };
    element("solve-place").textContent = this.#figure.placeAt(this.#cursor)?.name ?? "";
    this.#draw();
    return true;
  }

  #draw(): void {
    const label = this.next
      ? t("The maze. Move the cursor with the arrow keys, and set the end with Enter.")
      : t("The maze");
    setAttributes(this.#root, {
      role: this.next ? "application" : "img",
      tabindex: this.next ? 0 : -1,
      "aria-label": label,
      "data-moving": this.#wanted.join(" "),
    });
    const radius = this.#figure?.radius ?? 0;
    const marks = this.#placed.map(({ end, place }) => markOf(end, place.spot, radius));
    const { x, y } = this.#cursor;
    const cursor = svg("circle", {
      class: "aim",
      cx: x,
      cy: y,
      r: 1.5 * radius,
      "stroke-width": radius / 2.5,
    });
    this.#marks.replaceChildren(...marks, ...(this.next ? [cursor] : []));
  }
}
