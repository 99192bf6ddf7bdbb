// A static file server for this machine alone. `node scripts/serve.mjs [PORT]` serves the playground.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".gif": "image/gif",
};

/** Answers a request for `path` from a folder, leaving out hidden files. */
export async function sendFile(folder, path, response) {
  try {
    const file = normalize(decodeURIComponent(path).replace(/\/$/, "/index.html"));
    if (/(^|[/\\])\./.test(file)) throw new Error("hidden");
    const body = await readFile(join(folder, file));
    response
      .writeHead(200, { "content-type": TYPES[extname(file)] ?? "text/plain", "cache-control": "no-cache" })
      .end(body);
  } catch {
    response.writeHead(404).end("Not found");
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const root = fileURLToPath(new URL("..", import.meta.url));
  const server = createServer((request, response) => sendFile(root, request.url.split("?")[0], response));
  server.on("error", (error) => {
    console.error(
      error.code === "EADDRINUSE" ? `Port ${error.port} is taken. Try: make run PORT=${error.port + 1}` : error.message,
    );
    process.exit(1);
  });
  server.listen(Number(process.argv[2] ?? 8000), "127.0.0.1", () =>
    console.log(`probdp is at http://127.0.0.1:${server.address().port}/`),
  );
}
