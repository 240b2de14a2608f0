// A fresh visitor for each test, and the native program to compare with.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { IS_FIREFOX, launchBrowser, serve } from "../scripts/browser.js";
import { workspace } from "../scripts/toolchain.js";

/** Only a failure waits this long, so it can be generous to a busy machine. The variable shortens it. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);

const PROGRAM = join(workspace().targetDir, "debug", "slipmaze");

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 640, height: 360 } };

export const slipmazeBytes = (args, input) => execFileSync(PROGRAM, args, { input, stdio: "pipe" });
export const slipmaze = (args, input) => String(slipmazeBytes(args, input)).trim();
export const codeOf = (puzzle) => slipmaze(["convert", "-", "--format", "code"], puzzle);
export const json = (command, code) => JSON.parse(slipmaze([command, code, "--json"]));
export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

/** The options of a test that clicks twice. */
export const WITH_DOUBLE_CLICKS = { skip: IS_FIREFOX && "Firefox's driver sends two single clicks" };

/** Playwright cannot tell Firefox that the system is dark. */
export const HAS_DARK_MODE = !IS_FIREFOX;

export let site;
let browser;
const downloadsPath = mkdtempSync(join(tmpdir(), "slipmaze-downloads-"));

/** In Firefox, Playwright's `tap` does nothing, and its `fill` adds to what a number field holds. */
async function mendFirefoxDriver() {
  const page = await browser.newPage();
  const locators = Object.getPrototypeOf(page.locator("html"));
  const { fill } = locators;
  locators.tap = locators.click;
  locators.fill = async function (value) {
    if (value === "" || (await this.getAttribute("type")) !== "number") return fill.call(this, value);
    await this.selectText();
    return this.pressSequentially(value);
  };
  await page.close();
}

before(async () => {
  [site, browser] = await Promise.all([serve(), launchBrowser({ downloadsPath })]);
  if (IS_FIREFOX) await mendFirefoxDriver();
});

after(async () => {
  await browser?.close();
  site?.close();
  rmSync(downloadsPath, { recursive: true, force: true });
});

/** Opens the page with nothing stored. The test fails if the page throws, or asks anything of another host. */
export async function visit(t, { code, url = site.url, stored = {}, ...device } = {}) {
  const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
  const storageState = { cookies: [], origins: [{ origin: new URL(site.url).origin, localStorage }] };
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    storageState: localStorage.length > 0 ? storageState : undefined,
    ...device,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  const [faults, requests] = [[], []];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual([...faults, ...requests.filter((address) => !address.startsWith(url))], []);
  });
  await page.goto(code ? `${url}#${code}` : url);
  await page.locator(".view:visible").waitFor();
  return Object.assign(page, { requested: requests });
}

export async function reload(page) {
  await page.reload();
  await page.locator(".view:visible").waitFor();
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });

export const press = (page, name) => button(page, name).click();

export const field = (page, label) => page.getByLabel(label).locator("visible=true");

/** Waits until the text of an element is, or matches, what is expected. A hidden element shows none. */
export async function shows(page, selector, expected) {
  const fits = (text) => (expected instanceof RegExp ? expected.test(text) : text === expected);
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const text = await page
      .locator(selector)
      .evaluate((element) => (element.checkVisibility() ? element.innerText : ""));
    if (fits(text)) return text;
    assert.ok(Date.now() < deadline, `${selector} shows "${text}", not ${expected}`);
    await sleep(25);
  }
}

/** The code of the puzzle on show, as Share gives it. */
export async function sharedCode(page) {
  await press(page, "Share");
  const code = await page.getByLabel("Puzzle code").inputValue();
  await press(page, "Close");
  return code;
}

/** The next file that the page saves. */
export async function nextDownload(page) {
  if (!IS_FIREFOX) {
    const download = await page.waitForEvent("download");
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }
  // Playwright hears of no download from Firefox, which keeps the file empty until it is whole.
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(50)) {
    const [name, other] = readdirSync(downloadsPath);
    const path = name && !other && !name.endsWith(".part") && join(downloadsPath, name);
    // Firefox first makes an empty file of a random name, which may be gone by now.
    if (!path || !statSync(path, { throwIfNoEntry: false })?.size) continue;
    const bytes = readFileSync(path);
    rmSync(path);
    return { name, bytes };
  }
  throw new Error(`no one file was downloaded: [${readdirSync(downloadsPath).join(", ")}]`);
}

export async function downloaded(page, name) {
  const [file] = await Promise.all([nextDownload(page), press(page, name)]);
  return file;
}

/** Whether all of each element is on the screen, with nothing over it. */
export async function assertInSight(...locators) {
  for (const locator of locators) {
    const isInSight = await locator.evaluate((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const x = (left + right) / 2;
      const isTopmost = (y) => element.contains(document.elementFromPoint(x, y));
      return left >= 0 && right <= innerWidth && [top + 2, (top + bottom) / 2, bottom - 2].every(isTopmost);
    });
    assert.ok(isInSight, `${locator} is not all in sight`);
  }
}

/** The options of a test that uses `fingersOn`. */
export const WITH_FINGERS = { skip: IS_FIREFOX && "only Chromium's driver can drag and pinch" };

/** Gives a function that moves fingers. It takes their places, as `[x, y]`, for each moment from touching to lifting. */
export async function fingersOn(page) {
  const screen = await page.context().newCDPSession(page);
  const send = (type, places) =>
    screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: places.map(([x, y], id) => ({ x, y, id })),
    });
  return async (...moments) => {
    for (const [at, places] of moments.entries()) {
      await send(places.length > (moments[at - 1]?.length ?? 0) ? "touchStart" : "touchMove", places);
    }
    await send("touchEnd", []);
  };
}

/** Drops a file on the page. */
export async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(file.bytes)], file.name));
      return transfer;
    },
    { name, bytes: [...Buffer.from(bytes)] },
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

/** Gives the place on the screen of a cell of the square puzzle on a stage, which has even margins. */
export async function squaresOf(page, stage, [width, height]) {
  await page.locator(stage).scrollIntoViewIfNeeded();
  const { x, y, cell } = await page.locator(stage).evaluate((root) => {
    const { a: scale, e: left, f: top } = root.getScreenCTM();
    const [wide, high] = root.style.aspectRatio.split("/").map((pixels) => pixels * scale);
    return { x: left + wide / 2, y: top + high / 2, cell: root.querySelector(".overlay").getScreenCTM().a };
  });
  return ([row, col]) => [x + (col + 0.5 - width / 2) * cell, y + (row + 0.5 - height / 2) * cell];
}

/** How wide a cell of a stage is on the screen. */
export const cellWidth = (page, stage) =>
  page.locator(`${stage} .overlay`).evaluate((overlay) => overlay.getScreenCTM().a);

/** Opens the editor on a puzzle. */
export async function edit(t, puzzle, device = {}) {
  const page = await visit(t, { code: codeOf(puzzle), ...device });
  await press(page, "Edit this one");
  return page;
}

const ARROWS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };

export async function pressArrows(page, letters) {
  for (const letter of letters) await page.keyboard.press(ARROWS[letter]);
}
