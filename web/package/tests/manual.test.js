// The examples of the manual run, print what their comments say, and pass the type checker.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { command, inCheckout, node } from "./support.js";

const INSTALLED = "node_modules/slipmaze";
const installed = (name) => readFileSync(`${INSTALLED}/${name}`, "utf8");
const pages = [inCheckout("docs", "javascript.md"), `${INSTALLED}/README.md`];
const examples = pages.flatMap((page) => [...readFileSync(page, "utf8").matchAll(/^```js\n(.*?)^```/gms)]);
const files = examples.map(([, source], index) => {
  writeFileSync(`example-${index}.js`, source);
  return `example-${index}.js`;
});

const typeCheck = (...names) =>
  node(
    inCheckout("web", "node_modules", "typescript", "bin", "tsc"),
    ..."--strict --noEmit --allowJs --checkJs --module nodenext --target es2022".split(" "),
    ...names,
  );

test("each example prints what its comments say", () => {
  assert.ok(files.length > 4);
  for (const file of files) {
    const said = [...readFileSync(file, "utf8").matchAll(/console\.log\(.*\); \/\/ (.*)/g)];
    assert.equal(node(file), said.map(([, line]) => `${line}\n`).join(""), file);
  }
});

test("the types take the examples, and refuse mistakes", () => {
  const mistakes = [
    'generate("maze", { unique: true })',
    'generate("ice", { no_traps: true })',
    'generate("ice").solve().moves.toFixed()',
    'generate("ice").to("json", { theme: "dark" })',
    'generate("ice").to("png").trim()',
  ];
  const lines = mistakes.flatMap((mistake) => ["// @ts-expect-error", `${mistake};`]);
  writeFileSync("mistakes.ts", ['import { generate } from "slipmaze";', ...lines].join("\n"));
  assert.equal(typeCheck(...files, "mistakes.ts"), "");
});

test("the package has the command's version, its licences and the notices, and CommonJS can load it", () => {
  assert.equal(command("--version").trim(), `slipmaze ${JSON.parse(installed("package.json")).version}`);
  assert.match(installed("LICENSE-MIT") + installed("LICENSE-APACHE"), /MIT.*Apache License/s);
  assert.match(installed("third-party-notices.txt"), /WHATWG/);
  const script =
    'const { init, read } = require("slipmaze"); init().then(() => console.log(read("S.G").width))';
  assert.equal(node("--input-type=commonjs", "--eval", script), "3\n");
});
