// Loading a module, in a browser or in Node.

import { internal } from "./error.js";
import { type Engine, type ModuleName, hasModule, useEngine } from "./engine.js";
import type { ModuleSource } from "./options.js";

export type Bindings = Engine & {
  default(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
};

interface NodeGlobals {
  process?: { getBuiltinModule?(name: "node:fs/promises"): { readFile(path: URL): Promise<BufferSource> } };
}

async function download(address: string | URL): Promise<BufferSource> {
  // Unlike an import, this is nothing that a bundler tries to resolve. Node's `fetch` reads no files.
  const { process }: NodeGlobals & typeof globalThis = globalThis;
  if (String(address).startsWith("file:") && process?.getBuiltinModule) {
    return process.getBuiltinModule("node:fs/promises").readFile(new URL(address));
  }
  const response = await fetch(address);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  // Compiling from a stream would need a host that knows the media type of WebAssembly.
  return response.arrayBuffer();
}

async function compile(source: ModuleSource): Promise<WebAssembly.Module> {
  if (source instanceof Uint8Array || source instanceof ArrayBuffer)
    return WebAssembly.compile(source.slice(0));
  if (typeof source === "string" || source instanceof URL) return WebAssembly.compile(await download(source));
  return source;
}

const loading = new Map<ModuleName, Promise<void>>();

/** Loads a module once, and uses it unless a larger one is in use. After a failure it can be tried again. */
export async function loadEngine(name: ModuleName, bindings: Bindings, source: ModuleSource): Promise<void> {
  if (hasModule(name)) return;
  const load = async () => {
    await bindings.default({ module_or_path: await compile(source) });
    useEngine(name, bindings);
  };
  const loaded = loading.get(name) ?? load();
  loading.set(name, loaded);
  try {
    await loaded;
  } catch (cause) {
    loading.delete(name);
    const from = typeof source === "string" || source instanceof URL ? ` from ${String(source)}` : "";
    const why = cause instanceof Error ? cause.message : String(cause);
    const cure = `give \`init\` the address of the file slipmaze/${name}.wasm`;
    throw internal(`the engine could not be loaded${from}: ${why}; ${cure}`, cause);
  }
}
