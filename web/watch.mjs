// `make watch`: serves the page from its sources, in front of a server that restarts on each edit.
// Usage: node watch.mjs PYTHON [flags for `nightstand serve`]. PORT and SERVER_PORT choose the ports.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createServer } from "vite";

const [python, ...flags] = process.argv.slice(2);
const port = Number(process.env.PORT ?? 5173);
const serverPort = process.env.SERVER_PORT ?? "8766";
const target = `http://127.0.0.1:${serverPort}`;
const root = resolve(import.meta.dirname, "..");
const sources = resolve(root, "src/nightstand");

function startServer() {
  const own = ["--no-open", "--host", "127.0.0.1", "--port", serverPort, "--db", "build/watch.db"];
  const child = spawn(python, ["-m", "nightstand", "serve", ...own, ...flags], {
    cwd: root,
    env: { ...process.env, NIGHTSTAND_PUBLIC_URL: `http://127.0.0.1:${port}/` },
    stdio: ["ignore", "ignore", "inherit"],
  });
  return { child, exited: once(child, "exit") };
}

async function stopServer() {
  server.child.kill();
  await server.exited;
}

/** Waits until the server answers, or has failed to start. */
async function serverSettled() {
  while (server.child.exitCode === null) {
    if (await globalThis.fetch(`${target}/api/health`).catch(() => null)) return;
    await sleep(100);
  }
}

let server = startServer();
const page = await createServer({
  root: import.meta.dirname,
  server: {
    host: "127.0.0.1",
    port,
    strictPort: true,
    proxy: { "^/(api/|_page/|art/|awake\\.)": { target, ws: true } },
  },
});
for (const signal of ["SIGINT", "SIGTERM"]) {
  process.on(signal, () => stopServer().then(() => process.exit()));
}
process.on("exit", () => server.child.kill());

// One restart at a time. Edits that come while one waits share it.
let restarts = serverSettled();
let waiting = false;
page.watcher.add(sources).on("all", (event, path) => {
  const isSource = path.startsWith(sources) && /\.(py|ftl|toml|typ|jinja)$/.test(path);
  if (event !== "change" || !isSource || waiting) return;
  waiting = true;
  restarts = restarts.then(async () => {
    await stopServer();
    waiting = false;
    server = startServer();
    await serverSettled();
    page.ws.send({ type: "full-reload" });
  });
});

await restarts;
await page.listen();
page.printUrls();
