import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { gzipSync } from "node:zlib";

const HOST = "127.0.0.1";
const MIME_TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".ico": "image/x-icon",
  ".jpg": "image/jpeg",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};
const COMPRESSIBLE = /^text\/|json|svg|wasm/;

const digestOf = (body) => createHash("sha256").update(body).digest("hex");
/** By digest. Hosts compress a file once, so a benchmark must not wait for it at every request. */
const gzipped = new Map();

/**
 * Serves a folder on a free loopback port, at the root or under `subPath` (such as "games/clash").
 * As static hosts do, it gzips text and wasm.
 * The result has the site's `url`, which ends in a slash, and `close()`.
 * Assigning to its `folder` serves other files at the same address, as a new deployment would.
 * Its `tamper(name, answer)` may return changes to an answer's `status`, `headers` and `body`, or `stalls: true` to
 * send that much and then nothing. Setting `caching` gives hashed files that Cache-Control, and every file an ETag.
 */
export async function serveSite(folder, { subPath = "" } = {}) {
  const base = path.posix.join("/", subPath, "/");
  const server = createServer((request, response) => respond(site, base, request, response));
  await once(server.listen(0, HOST), "listening");
  const site = { folder, url: `http://${HOST}:${server.address().port}${base}`, close: () => close(server) };
  return site;
}

async function respond(site, base, request, response) {
  const name = path.posix.basename(request.url.split("?")[0].replace(/\/$/, "/index.html"));
  const answer = await answerFor(site, base, request);
  const { status, headers, body, stalls } = { ...answer, ...site.tamper?.(name, answer) };
  if (stalls) return body.length && response.writeHead(status, headers).write(body);
  const isCurrent = status === 200 && headers.ETag && headers.ETag === request.headers["if-none-match"];
  if (isCurrent) return response.writeHead(304, headers).end();
  const compresses = COMPRESSIBLE.test(headers["Content-Type"]) && request.headers["accept-encoding"]?.includes("gzip");
  if (!compresses) return response.writeHead(status, headers).end(body);
  return response.writeHead(status, { Vary: "Accept-Encoding", ...headers, "Content-Encoding": "gzip" }).end(gzip(body));
}

function gzip(body) {
  const digest = digestOf(body);
  if (!gzipped.has(digest)) gzipped.set(digest, gzipSync(body));
  return gzipped.get(digest);
}

async function answerFor({ folder, caching }, base, request) {
  try {
    const file = fileFor(folder, base, request.url);
    const body = await readFile(file);
    const headers = {
      "Content-Type": MIME_TYPES[path.extname(file)] ?? "application/octet-stream",
      "Cache-Control": (/-[0-9a-f]{8,}[._]/.test(path.basename(file)) && caching) || "no-cache",
      ...(caching && { ETag: `"${digestOf(body)}"` }),
    };
    return { status: 200, headers, body };
  } catch {
    return { status: 404, headers: { "Content-Type": MIME_TYPES[".txt"] }, body: "Not found" };
  }
}

function fileFor(folder, base, address) {
  const wanted = decodeURIComponent(new URL(address, `http://${HOST}`).pathname).replace(/\/$/, "/index.html");
  const root = path.resolve(folder) + path.sep;
  const file = path.join(root, wanted.slice(base.length));
  if (!wanted.startsWith(base) || !file.startsWith(root)) throw new Error(`${address} is outside the site`);
  return file;
}

function close(server) {
  const closed = new Promise((resolve) => server.close(() => resolve()));
  // A browser keeps idle connections open, which would hold the server up.
  server.closeAllConnections();
  return closed;
}
