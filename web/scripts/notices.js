// The licence notices of everything by others that is compiled into a program: crates, and the fonts inside them.
// The page's build calls it. For a release archive: `node web/scripts/notices.js slipmaze-cli TARGET`.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const RULE = "=".repeat(80);
const IS_NOTICE = /(^|\/)(licen[cs]e|copying|copyright|notice|(\w+-)?ofl)[^/]*$/i;
const IS_NOT_SHIPPED = /^(tests|benches|examples)\/|\.rs$/;

const cargo = (...args) =>
  execFileSync("cargo", [...args, "--locked", "--all-features"], {
    cwd: ROOT,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
const read = (...path) => readFileSync(join(...path), "utf8").replaceAll("\r\n", "\n");

/** The crates by others whose code is in `crate` when it is built for `target`. */
function dependencies(crate, target) {
  const tree = cargo(
    "tree",
    "-p",
    crate,
    "--target",
    target,
    "--edges=normal,no-proc-macro",
    "--prefix=none",
  );
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ").trim()));
  const { packages } = JSON.parse(cargo("metadata", "--format-version=1", "--filter-platform", target));
  return packages.filter(({ name, version, source }) => source && linked.has(`${name} v${version}`));
}

/** The usual text of a licence, for a crate that names one and does not ship its text. */
function standardText({ name, license, authors }) {
  const choices = (license ?? "").split(/ OR |\//);
  if (choices.includes("Apache-2.0")) return read(ROOT, "LICENSE-APACHE");
  if (choices.includes("MIT") && authors.length > 0) {
    return read(ROOT, "LICENSE-MIT").replace(/^Copyright .*/m, () => `Copyright (c) ${authors.join(", ")}`);
  }
  throw new Error(`The crate ${name} ships no text for its licence, ${license}. Add one to notices.js.`);
}

/** Each notice that applies to a crate, with what it is for. One in a folder of the crate covers that folder. */
function noticesOf(crate) {
  const folder = dirname(crate.manifest_path);
  const title = `${crate.name} ${crate.version}`;
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) =>
      join(entry.parentPath, entry.name)
        .slice(folder.length + 1)
        .replaceAll("\\", "/"),
    )
    .filter((file) => IS_NOTICE.test(file) && !IS_NOT_SHIPPED.test(file))
    .toSorted();
  const found = files.map((file) => ({ user: `${title} (${file})`, text: read(folder, file) }));
  if (files.every((file) => file.includes("/"))) found.push({ user: title, text: standardText(crate) });
  return found;
}

/** The whole file. A text that several crates share stands once. */
export function notices(crate, target) {
  const standardLibrary = { user: "The Rust standard library", text: read(ROOT, "LICENSE-APACHE") };
  const byText = new Map();
  for (const { user, text } of [standardLibrary, ...dependencies(crate, target).flatMap(noticesOf)]) {
    const words = text.trim().replaceAll(/\s+/g, " ");
    if (!byText.has(words)) byText.set(words, { text, users: [] });
    byText.get(words).users.push(user);
  }
  const sections = [...byText.values()].map(
    ({ text, users }) => `${RULE}\n${users.join("\n")}\n${RULE}\n\n${text.trimEnd()}\n`,
  );
  const preface =
    "slipmaze is under the MIT or the Apache-2.0 licence, as you choose. It contains the works below.\n" +
    "Where a work offers a choice of licences, the text of each that it ships is given.\n";
  return [preface, `${read(ROOT, "LICENSE-MIT").trimEnd()}\n`, ...sections].join("\n");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [crate, target] = process.argv.slice(2);
  if (!target) throw new Error("Name a crate and a target, such as slipmaze-cli x86_64-unknown-linux-gnu.");
  process.stdout.write(notices(crate, target));
}
