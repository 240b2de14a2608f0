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

/** A picture of a ring of lines with a tail, which encloses more than its ink covers. */
export const DRAWING = Buffer.from(
  `<svg xmlns="http://www.w3.org/2000/svg" width="300" height="200"><rect width="300" height="200" fill="white"/>
   <path d="M20 100Q110 -40 220 100L285 30V170L220 100Q110 240 20 100Z" fill="none" stroke="black" stroke-width="5"/></svg>`,
);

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
