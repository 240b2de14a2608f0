import { readFileSync } from "node:fs";
import { defineConfig } from "vite";

/** Replaces each `<!-- include PATH -->` with that file of `src`, so that a view's markup lies beside its code. */
const withIncludes = (html) =>
  html.replaceAll(/<!-- include (\S+) -->/g, (_, path) =>
    withIncludes(readFileSync(new URL(`src/${path}`, import.meta.url), "utf8")),
  );

export default defineConfig({
  // Relative addresses let the page work from any sub-folder.
  base: "./",
  plugins: [{ name: "include", transformIndexHtml: { order: "pre", handler: withIncludes } }],
  build: {
    assetsInlineLimit: 0,
    modulePreload: false,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
});
