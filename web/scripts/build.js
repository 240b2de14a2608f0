// Builds the page into `dist/`. Name steps to run only those: `npm run build -- core page`.

import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { finish } from "./finish.js";
import { TARGET, WEB, run, wasmBindgen, wasmEnvironment, workspace } from "./toolchain.js";

function installPackages() {
  const installed = join(WEB, "node_modules", ".package-lock.json");
  const locked = join(WEB, "package-lock.json");
  if (existsSync(installed) && statSync(installed).mtimeMs >= statSync(locked).mtimeMs) return;
  run("npm", ["ci", "--include=dev", "--no-audit", "--no-fund"], { shell: process.platform === "win32" });
}

/** Compiles the bindings into `pkg/NAME.js` and `pkg/NAME_bg.wasm`. */
function engine(name, flags) {
  const cargo = workspace();
  const bindgen = wasmBindgen(cargo);
  const how = ["--locked", "--target", TARGET, "--profile", "wasm", ...flags];
  run("cargo", ["build", "-p", "slipmaze-web", ...how], { env: wasmEnvironment(cargo) });
  run(bindgen, [
    join(cargo.targetDir, TARGET, "wasm", "slipmaze_web.wasm"),
    "--target=web",
    "--out-dir=pkg",
    `--out-name=${name}`,
    "--omit-default-module-path",
    "--remove-name-section",
    "--remove-producers-section",
  ]);
}

async function page() {
  installPackages();
  const { build } = await import("vite");
  await build({ root: WEB, logLevel: "warn" });
  finish(join(WEB, "dist"));
}

const steps = {
  // The first load has a limit, so this module gives up some speed for size.
  core: () => engine("core", ["--config", 'profile.wasm.opt-level="z"']),
  full: () => engine("full", ["--features", "full"]),
  page,
};

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(steps)) {
  if (!(name in steps)) throw new Error(`There is no step "${name}". Use ${Object.keys(steps).join(", ")}.`);
  await steps[name]();
}
