// The example can be played in Chromium, with and without a bundler.

import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { command, inCheckout, node } from "./support.js";

const { launchBrowser, serve } = await import(pathToFileURL(inCheckout("web", "scripts", "browser.js")).href);
const browser = await launchBrowser();
after(() => browser.close());

const ARROWS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };

async function play(t, folder, path) {
  const [site, page, faults] = [await serve(folder), await browser.newPage(), []];
  t.after(() => site.close());
  page.setDefaultTimeout(90_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  await page.goto(site.url + path);
  await page.getByText("Level 1, move 0").waitFor();

  const level = command("generate ice --seed 1 --moves 4 --unique --with gems,mirrors --solve --json");
  for (const letter of JSON.parse(level).solution.directions) await page.keyboard.press(ARROWS[letter]);
  assert.equal(await page.getByRole("status").innerText(), "Level 1, move 4. Solved!");

  // The next level is won by taps beside the stone, as the hints say.
  await page.getByRole("button", { name: "Next level" }).click();
  for (let move = 0; move < 5; move++) {
    await page.getByRole("button", { name: "Hint" }).click();
    const [, way] = (await page.getByRole("status").innerText()).match(/Go (\w+)/);
    const stone = await page.locator("#start > :last-child").boundingBox();
    const [dx, dy] = { up: [0, -20], down: [0, 20], left: [-20, 0], right: [20, 0] }[way];
    await page.mouse.click(stone.x + stone.width / 2 + dx, stone.y + stone.height / 2 + dy);
  }
  assert.equal(await page.getByRole("status").innerText(), "Level 2, move 5. Solved!");
  await page.getByRole("button", { name: "Undo" }).click();
  assert.match(await page.getByRole("status").innerText(), /^Level 2, move 4\. Take/);
  assert.deepEqual(faults, []);
}

test("the example can be played with no bundler", (t) =>
  play(t, "node_modules/slipmaze", "example/index.html"));

test("it can be played when bundled, and the bundle holds one engine", async (t) => {
  cpSync("node_modules/slipmaze/example", "game", { recursive: true });
  const page = readFileSync("game/index.html", "utf8");
  writeFileSync("game/index.html", page.replace(/<script type="importmap">.*?<\/script>/s, ""));
  node(inCheckout("web", "node_modules", "vite", "bin", "vite.js"), "build", "game", "--base", "./");
  const engines = readdirSync("game/dist/assets").filter((name) => name.endsWith(".wasm"));
  assert.match(engines.join(), /^standard_bg[^,]*$/);
  await play(t, "game/dist", "");
});
