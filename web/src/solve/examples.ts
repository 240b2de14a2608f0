// Two things to try for someone who has brought nothing. Each is read just as a visitor's file is.

import { Puzzle } from "slipmaze";
import { element } from "../ui/dom";
import { blankCanvas, svgAddress } from "./photo";

const PRINTED_MAZE = "slip1-BKKAJB-CCJD-CBfT3VllbKy2Wk0tMlqFp9Q8WuZ2sy1bglt7LGg";

export const EXAMPLE_ARRAY = `int[][] maze = {
  {1,0,1,1,1,1,1,1,1},
  {1,0,0,0,0,0,1,0,1},
  {1,0,1,1,1,0,1,0,1},
  {1,0,0,0,1,0,0,0,1},
  {1,1,1,0,1,1,1,0,1},
  {1,0,0,0,0,0,0,1,1},
  {1,0,1,1,0,1,0,0,1},
  {1,0,0,0,0,1,1,0,1},
  {1,1,1,1,1,1,1,0,1},
};`;

const [WIDTH, HEIGHT, PAPER] = [900, 900, 700];

/** Paints a printed maze that lies askew on a desk, in uneven light. */
async function paintPhoto(): Promise<HTMLCanvasElement> {
  const maze = new Image();
  maze.src = svgAddress(new Puzzle(PRINTED_MAZE).to("svg", { theme: "light", transparent: true }));
  await maze.decode();
  const context = blankCanvas(WIDTH, HEIGHT);
  context.fillStyle = "#c9a57c";
  context.fillRect(0, 0, WIDTH, HEIGHT);

  context.setTransform(
    new DOMMatrix()
      .translate(WIDTH / 2, HEIGHT / 2)
      .rotate(-7)
      .skewX(2),
  );
  Object.assign(context, { fillStyle: "#fbf9f3", shadowColor: "#0005", shadowBlur: 18, shadowOffsetY: 6 });
  context.fillRect(-PAPER / 2, -PAPER / 2, PAPER, PAPER);
  context.shadowColor = "transparent";
  context.drawImage(maze, -0.46 * PAPER, -0.46 * PAPER, 0.92 * PAPER, 0.92 * PAPER);

  context.resetTransform();
  const light = context.createLinearGradient(0, 0, WIDTH, HEIGHT);
  light.addColorStop(0.2, "#0000");
  light.addColorStop(1, "#21100040");
  context.fillStyle = light;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  return context.canvas;
}

let painting: Promise<HTMLCanvasElement> | undefined;

const photo = () => (painting ??= paintPhoto());

export async function examplePhoto(): Promise<Blob> {
  const canvas = await photo();
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? new Blob()), "image/jpeg"));
}

export async function showExamples(): Promise<void> {
  element("solve-array-sample").textContent = EXAMPLE_ARRAY;
  element("solve-photo-sample").replaceChildren(await photo());
}
