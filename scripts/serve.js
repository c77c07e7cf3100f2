// Serves dist/ on loopback.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { root } from "./shell.js";

const FILES = { "/": "index.html", "/index.html": "index.html", "/leeway.js": "leeway.js", "/core.js": "core.js" };

/**
 * Listens on `port`, or on any free port if that one is taken.
 * @param {number} port
 * @param {Record<string, { body: string | Uint8Array, headers?: Record<string, string> }>} [extras] More pages, by path.
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export function serve(port, extras = {}) {
  const server = createServer(async (request, response) => {
    const path = (request.url ?? "/").replace(/\?.*/, "");
    const body =
      extras[path]?.body ??
      (path in FILES ? await readFile(join(root, "dist", FILES[path])).catch(() => undefined) : undefined);
    const type = path.endsWith(".js") ? "text/javascript" : path.endsWith(".css") ? "text/css" : "text/html";
    response.writeHead(body === undefined ? 404 : 200, { "content-type": type, ...extras[path]?.headers }).end(body);
  });
  return new Promise((resolve) => {
    server.once("error", () => server.listen(0, "127.0.0.1"));
    server.listen(port, "127.0.0.1", () => {
      const close = () => server.close().closeAllConnections();
      resolve({ url: `http://127.0.0.1:${server.address().port}/`, close });
    });
  });
}
