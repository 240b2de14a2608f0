import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the page work from any sub-folder.
  base: "./",
  build: {
    assetsInlineLimit: 0,
    modulePreload: false,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
});
