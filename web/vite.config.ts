import media from "nosleep.js/src/media.js";
import { defineConfig, type Plugin } from "vite";

/** The silent videos that keep a screen on come as `data:` URLs, which the page may not load. */
const awakeVideos: Plugin = {
  name: "awake-videos",
  generateBundle() {
    for (const [format, url] of Object.entries<string>(media)) {
      const source = Buffer.from(url.slice(url.indexOf(",") + 1), "base64");
      this.emitFile({ type: "asset", fileName: `awake.${format}`, source });
    }
  },
};

/** The pocket app is the same page behind another entry, with a service worker beside it. */
const pocketApp: Plugin = {
  name: "pocket-app",
  apply: (_, { mode }) => mode === "pocket",
  config: () => ({ worker: { format: "es" } }),
  buildStart() {
    const id = "src/pocket/service-worker.ts";
    this.emitFile({ type: "chunk", id, fileName: "service-worker.js" });
  },
  transformIndexHtml: {
    order: "pre",
    handler: (html) => html.replace("./src/main.tsx", "./src/pocket/main.ts"),
  },
};

export default defineConfig({
  // Relative addresses let the page live under any sub-path.
  base: "./",
  plugins: [pocketApp, awakeVideos],
  build: {
    outDir: "../src/nightstand/static/page",
    emptyOutDir: true,
    // The content security policy allows no inlined data.
    assetsInlineLimit: 0,
  },
  test: { environment: "happy-dom" },
});
