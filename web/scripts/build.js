// Builds the npm package into `package/`, and the page into `dist/`.
// Name steps to run only those: `npm run build -- play package page`. `--quick` uses Cargo's dev profile.

import { copyFileSync, existsSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { finish } from "./finish.js";
import { notices } from "./notices.js";
import { PACKAGE, TARGET, WEB, npm, run, wasmBindgen, wasmEnvironment, workspace } from "./toolchain.js";

const { values, positionals } = parseArgs({
  options: { quick: { type: "boolean" } },
  allowPositionals: true,
});

function installPackages() {
  const installed = join(WEB, "node_modules", ".package-lock.json");
  const locked = join(WEB, "package-lock.json");
  if (existsSync(installed) && statSync(installed).mtimeMs >= statSync(locked).mtimeMs) return;
  npm(["ci", "--include=dev", "--no-audit", "--no-fund"]);
}

/** Compiles the bindings into `package/wasm/NAME.js` and `NAME_bg.wasm`. */
function engine(name, features, optLevel) {
  const cargo = workspace();
  const bindgen = wasmBindgen(cargo);
  const profile = values.quick ? [] : ["--profile", "wasm", "--config", `profile.wasm.opt-level=${optLevel}`];
  const how = ["--locked", "--target", TARGET, "--features", features, ...profile];
  run("cargo", ["build", "-p", "slipmaze-web", ...how], { env: wasmEnvironment(cargo) });
  run(bindgen, [
    join(cargo.targetDir, TARGET, values.quick ? "debug" : "wasm", "slipmaze_web.wasm"),
    "--target=web",
    `--out-dir=${join(PACKAGE, "wasm")}`,
    `--out-name=${name}`,
    "--omit-default-module-path",
    "--remove-name-section",
    "--remove-producers-section",
  ]);
}

function npmPackage() {
  installPackages();
  rmSync(join(PACKAGE, "dist"), { recursive: true, force: true });
  npm(["exec", "--", "tsc", "--project", "package"]);
  writeFileSync(join(PACKAGE, "third-party-notices.txt"), notices("slipmaze-web", TARGET));
  const root = join(WEB, "..");
  for (const name of readdirSync(root).filter((file) => file.startsWith("LICENSE-"))) {
    copyFileSync(join(root, name), join(PACKAGE, name));
  }
}

async function page() {
  installPackages();
  const { build } = await import("vite");
  await build({ root: WEB, logLevel: "warn" });
  finish(join(WEB, "dist"), { hasLimit: !values.quick });
}

const steps = {
  // The page's first load has a limit, so this module gives up some speed for size.
  play: () => engine("play", "", '"z"'),
  standard: () => engine("standard", "standard", "3"),
  full: () => engine("full", "full", '"s"'),
  package: npmPackage,
  page,
};

for (const name of positionals.length > 0 ? positionals : Object.keys(steps)) {
  if (!(name in steps)) throw new Error(`There is no step "${name}". Use ${Object.keys(steps).join(", ")}.`);
  await steps[name]();
}
