// Serves a folder on loopback, and starts a browser: for the tests and the screenshot.

import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { chromium, firefox } from "playwright-core";
import { WEB } from "./toolchain.js";

export const DIST = join(WEB, "dist");

/** Not the root, as on most hosts. */
const FOLDER = "/some/sub-folder/";

/** WebAssembly is left out, as a plain host may leave it. */
const MEDIA_TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

export async function serve(folder = DIST) {
  if (!existsSync(folder)) throw new Error("There is no page yet. Run `npm run build` first.");
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    if (!pathname.startsWith(FOLDER)) return void response.writeHead(404).end();
    const name = pathname.slice(FOLDER.length) || "index.html";
    const type = MEDIA_TYPES[extname(name)] ?? "application/octet-stream";
    readFile(join(folder, name)).then(
      (body) => response.writeHead(200, { "content-type": type }).end(body),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}${FOLDER}`, close: () => server.close() };
}

/** The first of these programs on the PATH, unless the variable names one. */
function findProgram(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? paths.find(existsSync);
  if (!found)
    throw new Error(`${names[0]} is not on the PATH. Install it, or set ${variable} to its program.`);
  return found;
}

export const IS_FIREFOX = process.env.TEST_BROWSER === "firefox";

export function launchBrowser(options = {}) {
  if (IS_FIREFOX) {
    // This channel drives an ordinary Firefox, through WebDriver BiDi. Playwright 1.65 sends a command that
    // Firefox 153 ESR lacks, so `package.json` holds it at 1.64.
    const executablePath = findProgram("FIREFOX", ["firefox", "firefox-esr"]);
    // It would open each book that it has saved, and Playwright cannot ask it for less motion.
    const firefoxUserPrefs = { "pdfjs.disabled": true, "ui.prefersReducedMotion": 1 };
    return firefox.launch({ channel: "moz-firefox", executablePath, firefoxUserPrefs, ...options });
  }
  const executablePath = findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"], ...options });
}
