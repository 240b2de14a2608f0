// Working Make's two forms, and running the commands that it shows.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { TARGET, workspace } from "../scripts/toolchain.js";
import { PHONE, slipmazeBytes, visit } from "./harness.js";

export const PHONES = {
  upright: { ...PHONE, viewport: { width: 360, height: 640 } },
  "on its side": { ...PHONE, viewport: { width: 640, height: 360 } },
};

/** A BMP file of black on white. Its width must be a multiple of 4. */
function bitmap(width, height, isInk) {
  const header = Buffer.alloc(54);
  header.write("BM");
  const fields = { 10: header.length, 14: 40, 18: width, 22: height, 26: 1 + (24 << 16) };
  for (const [at, value] of Object.entries(fields)) header.writeUInt32LE(value, Number(at));
  const shade = (pixel) => (isInk(pixel % width, Math.floor(pixel / width)) ? 0 : 255);
  const pixels = Uint8Array.from({ length: 3 * width * height }, (_, at) => shade(Math.floor(at / 3)));
  return Buffer.concat([header, pixels]);
}

/** The line around an oval, which encloses more than its ink covers. */
export const DRAWING = bitmap(300, 200, (x, y) => Math.abs(Math.hypot((x - 150) / 1.6, y - 100) - 80) < 3);

export const MASK = slipmazeBytes(
  ["convert", "-", "--format", "png", "--cell-size", "30"],
  "S###\n.###\n##.#\n###G",
);

/** Fills in a form by the names of its fields, and opens any group that folds one away. */
export async function fill(page, form, values) {
  for (const [name, value] of Object.entries(values)) {
    const control = page.locator(`#${form}-form [name="${name}"]`);
    const summary = page.locator(`#${form}-form details:not([open]):has([name="${name}"]) summary`);
    if ((await summary.count()) > 0) await summary.click();
    const type = await control.first().evaluate((field) => field.type);
    if (type === "radio") await control.and(page.locator(`[value="${value}"]`)).check();
    else if (type === "checkbox") await control.setChecked(value);
    else if (type === "select-one") await control.selectOption(value);
    else await control.fill(String(value));
  }
}

/** Opens Make and fills in the form of the puzzle. */
export async function make(t, values = {}, device = {}) {
  const page = await visit(t, device);
  await page.locator("#show-make").click();
  await fill(page, "make", values);
  return page;
}

export const settled = (page) => page.locator("#make[aria-busy=false]").waitFor();

export const hasFetchedFull = (page) => page.requested.some((address) => address.includes("full_bg"));

/** Runs a command of the page in a shell, in a folder with these files. It gives the output, and a reader of files. */
export async function run(t, page, selector, files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "slipmaze-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(cwd, name), bytes);
  const command = await page.locator(selector).textContent();
  const env = { ...process.env, PATH: join(workspace().targetDir, "debug") + delimiter + process.env.PATH };
  const output = execFileSync("sh", ["-c", command], { cwd, env, stdio: "pipe" });
  return { output, file: (name) => readFileSync(join(cwd, name)) };
}

/** A font that is not the book's own, from the sources of a crate that the build uses. */
export function fontFile() {
  const metadata = execFileSync(
    "cargo",
    ["metadata", "--locked", "--format-version=1", `--filter-platform=${TARGET}`],
    { maxBuffer: 2 ** 26 },
  );
  const { manifest_path: manifest } = JSON.parse(metadata).packages.find(({ name }) => name === "dejavu");
  return readFileSync(join(manifest, "..", "assets/dejavu-fonts-ttf-2.37/ttf/DejaVuSansMono-Bold.ttf"));
}

/** Holds back the module `full`, and so every job that needs it, until the function that it gives is called. */
export async function holdFull(page) {
  let resolve;
  const promise = new Promise((release) => (resolve = release));
  await page.route("**/full_bg*", (route) => promise.then(() => route.continue()));
  return resolve;
}

export const isOnScreen = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom, height } = element.getBoundingClientRect();
    return height > 0 && top >= -1 && bottom <= innerHeight + 1;
  });
