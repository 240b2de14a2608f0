// Times the editor from a stroke to the frame that shows its verdict, on a 20×20 ice board of 60 moves.

import { launchBrowser, serve } from "./browser.js";

const STROKES = 100;
const ORDER = { kind: "ice", width: "20", fewest: "60", most: "60", floor: "on", holes: "on", seed: "1" };

/** Runs in the page. It paints each tile and rubs it out again, so that half of the boards are the long one. */
async function timeStrokes(stage, strokes) {
  const press = (key) => stage.dispatchEvent(new KeyboardEvent("keydown", key));
  const arrows = ["Down", "Right", "Up", "Up", "Left", "Left", "Down", "Down"];
  const times = [];
  for (let stroke = 0; stroke < strokes; stroke++) {
    if (stroke % 2 === 0) press({ code: `Arrow${arrows[(stroke / 2) % arrows.length]}` });
    const began = performance.now();
    press({ key: " " });
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    times.push(performance.now() - began);
  }
  return times.toSorted((a, b) => a - b);
}

const [site, browser] = await Promise.all([serve(), launchBrowser()]);
try {
  const page = await browser.newPage();
  await page.addInitScript(
    (puzzle) => localStorage.setItem("slipmaze.v1.make", JSON.stringify({ puzzle })),
    ORDER,
  );
  await page.goto(site.url);
  await page.locator("#play:visible").waitFor();
  await page.locator("#show-make").click();
  await page.getByText("Solvable in 60 moves").waitFor();
  await page.locator("#make-edit").click();
  const times = await page.locator("#edit-stage").evaluate(timeStrokes, STROKES);
  const at = (share) => `${Math.round(times[Math.ceil(share * STROKES) - 1])} ms`;
  console.log(`median ${at(0.5)}, 95th percentile ${at(0.95)}, slowest ${at(1)}`);
} finally {
  await browser.close();
  site.close();
}
