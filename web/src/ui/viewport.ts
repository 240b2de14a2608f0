import type { PuzzleFacts } from "../engine/types";
import { element, onClick, setAttributes } from "./dom";
import { type Spot, minus, plus } from "./geometry";

/** Widths of a cell on the screen. With a smaller one than `OFFER_ZOOM_PX`, a button offers one that suits a finger. */
const OFFER_ZOOM_PX = 28;
const ZOOMED_PX = 36;
const WIDEST_PX = 120;

/** What is followed stays within this share of the screen from its middle. */
const FOLLOW_SHARE = 0.2;

const clamp = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most);

/** The nearest middle with which no more than is needed shows beyond the picture. */
const within = (middle: number, shown: number, all: number) =>
  shown >= all ? all / 2 : clamp(middle, shown / 2, all - shown / 2);

/** The part of a picture that shows. Places are measured in cells. */
export class Viewport {
  /** The width of a cell on the screen, unless all of the picture shows. */
  #zoomedPx: number | undefined;
  #middle: Spot = { x: 0, y: 0 };
  #changed: (() => void) | undefined;

  constructor(
    private readonly root: SVGSVGElement,
    private frame: PuzzleFacts["frame"],
  ) {
    new ResizeObserver(() => this.#apply()).observe(root);
  }

  get isZoomed(): boolean {
    return this.#zoomedPx !== undefined;
  }

  /** The zoom lasts while the picture keeps its size, as it does from one stroke to the next. */
  setFrame(frame: PuzzleFacts["frame"]): void {
    if (frame.width !== this.frame.width || frame.height !== this.frame.height) this.#zoomedPx = undefined;
    this.frame = frame;
    this.root.style.aspectRatio = `${frame.width} / ${frame.height}`;
    this.#apply();
  }

  /** How wide a cell is on the screen when all of the picture shows. */
  fittedPx(): number {
    const [{ width, height, cell }, screen] = [this.frame, this.root.getBoundingClientRect()];
    return cell * Math.min(screen.width / width, screen.height / height);
  }

  showAll(): void {
    this.#zoomedPx = undefined;
    this.#apply();
  }

  zoomTo(middle: Spot): void {
    [this.#zoomedPx, this.#middle] = [ZOOMED_PX, middle];
    this.#apply();
  }

  /** Scrolls as little as keeps a place well inside the screen. */
  follow(spot: Spot): void {
    if (!this.#zoomedPx) return;
    const reach = plus({ x: 0, y: 0 }, this.#span(this.#zoomedPx), FOLLOW_SHARE);
    const { x, y } = this.#middle;
    this.#middle = {
      x: clamp(x, spot.x - reach.x, spot.x + reach.x),
      y: clamp(y, spot.y - reach.y, spot.y + reach.y),
    };
    this.#apply();
  }

  /** Enlarges by `factor`, and brings what is at one place of the screen to another. */
  pinch(from: Spot, to: Spot, factor: number): void {
    const [box, fitted] = [this.root.getBoundingClientRect(), this.fittedPx()];
    const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const before = this.#zoomedPx ?? fitted;
    const after = Math.min(before * factor, WIDEST_PX);
    const held = plus(this.#middle, minus(from, centre), 1 / before);
    this.#middle = plus(held, minus(to, centre), -1 / after);
    this.#zoomedPx = after > fitted * 1.001 ? after : undefined;
    this.#apply();
  }

  /** Makes a button zoom in on what `focus` gives, and out again. It shows only where it is of use. */
  offerButton(id: string, focus: () => Spot): void {
    onClick(id, () => (this.isZoomed ? this.showAll() : this.zoomTo(focus())));
    this.#changed = () => {
      element(id).hidden = !this.isZoomed && this.fittedPx() >= OFFER_ZOOM_PX;
      setAttributes(element(id), { "aria-pressed": this.isZoomed });
    };
  }

  /** How many cells the screen shows across and down. */
  #span(cellPx: number): Spot {
    const { width, height } = this.root.getBoundingClientRect();
    return { x: width / cellPx, y: height / cellPx };
  }

  #apply(): void {
    const { width, height, cell } = this.frame;
    const whole = { x: width / cell, y: height / cell };
    const span = this.#zoomedPx ? this.#span(this.#zoomedPx) : whole;
    // A hidden stage has no size.
    if (span.x === 0 || span.y === 0) return;
    this.#middle = { x: within(this.#middle.x, span.x, whole.x), y: within(this.#middle.y, span.y, whole.y) };
    const corner = plus(this.#middle, span, -0.5);
    const viewBox = [corner.x, corner.y, span.x, span.y].map((cells) => cells * cell).join(" ");
    setAttributes(this.root, { viewBox });
    this.#changed?.();
  }
}
