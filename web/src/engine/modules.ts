// The engine comes as three WebAssembly modules, each of which adds to the one before. `play` loads with the page, and
// `standard` and `full` when they are first needed. docs/web.md says what is in each.

import fullUrl from "slipmaze/full.wasm?url";
import { type ModuleName, initPlay, initStandard } from "slipmaze/internal";
import playUrl from "slipmaze/internal/play.wasm?url";
import standardUrl from "slipmaze/standard.wasm?url";
import { t } from "../language";

const URLS = { play: playUrl, standard: standardUrl, full: fullUrl };

const compiled = new Map<ModuleName, Promise<WebAssembly.Module>>();

async function download(name: ModuleName): Promise<ArrayBuffer> {
  const response = await fetch(URLS[name]).catch(() => undefined);
  if (!response?.ok)
    throw new Error(t("a part of the page could not be loaded; check the network, and try again"));
  return response.arrayBuffer();
}

/** The single file holds each module gzipped, in base 64. */
function unpack(packed: string): Promise<ArrayBuffer> {
  const letters = atob(packed);
  const bytes = new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function compile(name: ModuleName): Promise<WebAssembly.Module> {
  const packed = document.getElementById(`module-${name}`)?.textContent;
  try {
    // Compiling from a stream would need a host that knows the media type of WebAssembly.
    const module = await WebAssembly.compile(await (packed ? unpack(packed) : download(name)));
    // The page's own thread has no use for `full`.
    if (name !== "full") await { play: initPlay, standard: initStandard }[name](module);
    return module;
  } catch (error) {
    compiled.delete(name);
    throw error;
  }
}

export function loadModule(name: ModuleName): Promise<WebAssembly.Module> {
  const module = compiled.get(name) ?? compile(name);
  compiled.set(name, module);
  return module;
}

/** The module for a job with that mask. Only `full` can decode text and pictures. */
export function moduleFor(file: Uint8Array | undefined): ModuleName {
  return file ? "full" : "standard";
}
