// After Vite: adds the content security policy and the licence notices, makes the single file, and checks the size of
// the first load.

import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { PACKAGE } from "./toolchain.js";

const FIRST_LOAD_LIMIT = 500_000;

/** With it the browser itself refuses any outside request, and any script that is not ours. */
function withPolicy(html, { script, style, connect }) {
  const policy = [
    "default-src 'none'",
    `script-src ${script} 'wasm-unsafe-eval'`,
    `style-src ${style}`,
    `connect-src ${connect}`,
    "worker-src blob:",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}" />`;
  return swap(html, /<meta charset[^>]*>/, (charset) => `${charset}\n    ${meta}`);
}

function swap(html, pattern, replace) {
  if (!pattern.test(html)) throw new Error(`The built page has nothing like ${pattern}.`);
  return html.replace(pattern, replace);
}

const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** The whole page in one file. `src/engine/modules.ts` unpacks the modules. */
function singleFile(html, asset, licences) {
  // Inside a script element, these two would end it or confuse the parser.
  const script = String(asset(/\.js$/)).replaceAll(/<(\/script|!--)/gi, "\\x3c$1");
  const style = String(asset(/\.css$/));
  const modules = ["play", "standard", "full"].map((name) => {
    const packed = gzipSync(asset(new RegExp(`^${name}_bg`)), { level: 9 }).toString("base64");
    return `<script type="application/gzip" id="module-${name}">${packed}</script>\n`;
  });
  let page = withPolicy(html, { script: hash(script), style: hash(style), connect: "'none'" });
  page = swap(page, /<p id="offline">.*?<\/p>/s, () => "");
  const escaped = licences.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  page = swap(
    page,
    /<p id="notices"><a[^>]*>(.*?)<\/a><\/p>/s,
    (_, title) => `<details id="notices"><summary>${title}</summary><pre>${escaped}</pre></details>`,
  );
  page = swap(page, /<link rel="stylesheet"[^>]*>/, () => `<style>${style}</style>`);
  page = swap(page, /<script type="module"[^>]*><\/script>/, () => "");
  return swap(
    page,
    /<\/body>/,
    (end) => `${modules.join("")}<script type="module">${script}</script>\n${end}`,
  );
}

export function finish(dist, { hasLimit }) {
  const names = readdirSync(join(dist, "assets"));
  const read = (name) => readFileSync(join(dist, "assets", name));
  const asset = (pattern) => {
    const found = names.filter((name) => pattern.test(name));
    if (found.length !== 1) throw new Error(`Expected one asset like ${pattern}, and found ${found.length}.`);
    return read(found[0]);
  };
  const built = readFileSync(join(dist, "index.html"), "utf8");
  const index = withPolicy(built, { script: "'self'", style: "'self'", connect: "'self'" });
  const licences = readFileSync(join(PACKAGE, "third-party-notices.txt"), "utf8");
  const single = singleFile(built, asset, licences);
  writeFileSync(join(dist, "third-party-notices.txt"), licences);
  writeFileSync(join(dist, "index.html"), index);
  writeFileSync(join(dist, "slipmaze.html"), single);

  // A test checks that the page asks for nothing else before its visitor does something.
  const firstFiles = [index, ...names.filter((name) => !/^(standard|full)_bg/.test(name)).map(read)];
  const first = firstFiles.reduce((sum, file) => sum + gzipSync(file).length, 0);
  console.log(`first load     ${kilobytes(first)} gzipped`);
  console.log(`standard       ${kilobytes(gzipSync(asset(/^standard_bg/)).length)} gzipped`);
  console.log(`full           ${kilobytes(gzipSync(asset(/^full_bg/)).length)} gzipped`);
  console.log(`slipmaze.html  ${kilobytes(Buffer.byteLength(single))}`);
  if (hasLimit && first >= FIRST_LOAD_LIMIT)
    throw new Error(`The first load must be under ${kilobytes(FIRST_LOAD_LIMIT)}.`);
}

const kilobytes = (bytes) => `${Math.ceil(bytes / 1000)} KB`;
