import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the page live under any sub-path.
  base: "./",
  build: {
    outDir: "../src/nightstand/static/page",
    emptyOutDir: true,
    // The content security policy allows no inlined data.
    assetsInlineLimit: 0,
  },
});
