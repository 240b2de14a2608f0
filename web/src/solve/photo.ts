// The engine's copy of a picture, as an element of an SVG.

import type { Preview } from "slipmaze/internal";
import { t } from "../language";
import { html, svg } from "../ui/dom";

/** A picture up to this size may have walls of one pixel, which JPEG or smoothing would blur. */
const SMALL_PIXELS = 1000;
const TINY_PIXELS = 300;

export interface Photo {
  /** In the pixels of the upright picture, as the engine counts them. */
  width: number;
  height: number;
  image: SVGImageElement;
}

export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const context = Object.assign(html("canvas", ""), { width, height }).getContext("2d");
  if (context) return context;
  throw new Error(t("this browser would not draw the picture"));
}

export function photoOf({ width, height, shrink, pixels }: Preview): Photo {
  const [across, down] = [Math.ceil(width / shrink), Math.ceil(height / shrink)];
  const context = blankCanvas(across, down);
  context.putImageData(new ImageData(new Uint8ClampedArray(pixels), across, down), 0, 0);
  const longer = Math.max(width, height);
  const href = context.canvas.toDataURL(longer > SMALL_PIXELS ? "image/jpeg" : "image/png");
  const image = svg("image", { href, width: across * shrink, height: down * shrink });
  image.classList.toggle("tiny", longer <= TINY_PIXELS);
  return { width, height, image };
}

/** The page's policy lets a picture load only from such an address. */
export const svgAddress = (text: string) => `data:image/svg+xml,${encodeURIComponent(text)}`;
