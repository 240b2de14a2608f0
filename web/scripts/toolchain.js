// Finds the tools that compile the engine, and installs the ones that are missing.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const WEB = fileURLToPath(new URL("..", import.meta.url));
export const PACKAGE = join(WEB, "package");
export const TARGET = "wasm32-unknown-unknown";

/** conda-forge has no wasm target for Rust 1.95. */
const CONDA_RUST = "1.96.0";

/** Runs a program in `web/`, and throws if it fails. */
export function run(program, args, options = {}) {
  execFileSync(program, args, { cwd: WEB, stdio: "inherit", ...options });
}

export function npm(args, options = {}) {
  run("npm", args, { shell: process.platform === "win32", ...options });
}

/** What a program prints, or `undefined` if it is missing or fails. */
function output(program, args) {
  const { status, stdout } = spawnSync(program, args, { cwd: WEB, encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/** Cargo's build folder, and the version of wasm-bindgen that the bindings pin. */
export function workspace() {
  const json = output("cargo", ["metadata", "--no-deps", "--format-version=1"]);
  if (!json) throw new Error("`cargo metadata` failed. The page needs Rust: install it with rustup.");
  const { packages, target_directory: targetDir } = JSON.parse(json);
  const { dependencies } = packages.find(({ name }) => name === "slipmaze-web");
  const { req } = dependencies.find(({ name }) => name === "wasm-bindgen");
  return { targetDir, bindgenVersion: req.replace("=", "") };
}

/** The environment in which `cargo` can build for WebAssembly. */
export function wasmEnvironment({ targetDir }) {
  const libraries = output("rustc", ["--print", "target-libdir", "--target", TARGET]);
  if (libraries && existsSync(libraries)) return process.env;
  if (output("rustup", ["target", "add", TARGET]) !== undefined) return process.env;

  const prefix = join(targetDir, "web-tools", "rust");
  if (!existsSync(join(prefix, "lib", "rustlib", TARGET))) {
    if (!output("micromamba", ["--version"])) {
      throw new Error(`Rust has no ${TARGET} target. Install rustup or micromamba, and build again.`);
    }
    const pair = [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`];
    run("micromamba", ["create", "--yes", "--prefix", prefix, "--channel", "conda-forge", ...pair]);
  }
  return { ...process.env, PATH: join(prefix, "bin") + delimiter + process.env.PATH };
}

/** The `wasm-bindgen` program, whose version must be exactly the crate's. */
export function wasmBindgen({ targetDir, bindgenVersion }) {
  // A folder of its own leaves alone a version that another project needs.
  const root = join(targetDir, "web-tools");
  const ours = join(root, "bin", "wasm-bindgen");
  const fits = (program) => output(program, ["--version"])?.split(" ")[1] === bindgenVersion;
  const found = ["wasm-bindgen", ours].find(fits);
  if (found) return found;
  const which = ["wasm-bindgen-cli", "--version", `=${bindgenVersion}`, "--bin", "wasm-bindgen"];
  run("cargo", ["install", ...which, "--debug", "--force", "--root", root]);
  return ours;
}
