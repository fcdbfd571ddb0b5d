import { existsSync } from "node:fs";
import path from "node:path";
import { serveSite } from "./site.js";

const DIST = path.join(import.meta.dirname, "../../dist");

/** Playwright's global set-up: serves the release site until the run ends. */
export default async function serveDist() {
  if (!existsSync(path.join(DIST, "index.html"))) throw new Error("dist/ has no site. Run `cargo xtask build`.");
  const site = await serveSite(DIST);
  process.env.SKYFORGE_SITE_URL = site.url;
  return site.close;
}
