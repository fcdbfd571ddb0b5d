import { once } from "node:events";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";

/** Serves the site at `url` on another loopback port, with its text gzipped, as static hosts do. */
export async function serveGzipped(url) {
  const server = createServer(async (request, response) => {
    const answer = await fetch(url + request.url.slice(1));
    const [type, body] = [answer.headers.get("Content-Type"), Buffer.from(await answer.arrayBuffer())];
    if (type.startsWith("text/")) response.setHeader("Content-Encoding", "gzip");
    response.writeHead(answer.status, { "Content-Type": type }).end(type.startsWith("text/") ? gzipSync(body) : body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}/`, close: () => server.close().closeAllConnections() };
}
