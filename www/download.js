// Starts downloading the game while the rest of the page is still arriving, and compiles the wasm as it streams in.
// A module would wait for the whole page, so this is a plain script, with a block to keep its names to itself.
"use strict";
{
  const WASM_TYPE = "application/wasm";

  /** @param {string} name */
  const metaData = (name) => /** @type {HTMLElement} */ (document.querySelector(`meta[name=${name}]`)).dataset;
  const { script = "", wasm = "" } = metaData("game");
  /** Development builds have none. */
  const { wasmDigest } = metaData("build");

  /** @param {ArrayBuffer} bytes */
  async function isWhole(bytes) {
    // Some hosts answer a missing file with a page.
    if (new TextDecoder().decode(bytes.slice(0, 4)) !== "\0asm") return false;
    if (!wasmDigest || !crypto.subtle) return true;
    return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)))) === wasmDigest;
  }

  /**
   * Browsers only compile a stream of the right type, which not every host sends.
   * @param {Response} response
   */
  async function compile(response) {
    if (response.headers.get("Content-Type") === WASM_TYPE) return WebAssembly.compileStreaming(response);
    return WebAssembly.compileStreaming(new Response(response.body, { headers: { "Content-Type": WASM_TYPE } }));
  }

  /**
   * Rejects only if the file is at fault. Where the browser is, `compiled` rejects instead.
   * @param {string} address
   */
  async function downloadWasm(address) {
    // Plain HTTP has no `crypto.subtle`. The browser's own check works there, but holds the stream back until its end.
    const integrity = wasmDigest && !crypto.subtle ? `sha256-${wasmDigest}` : "";
    const response = await fetch(address, { integrity });
    if (!response.ok) throw new Error(`${address} answered ${response.status}`);
    const bytes = response.clone().arrayBuffer();
    const compiled = compile(response);
    compiled.catch(() => {});
    if (!(await isWhole(await bytes))) throw new Error(`${address} is damaged`);
    return { compiled };
  }

  /** @param {string} address */
  async function downloadScript(address) {
    const bindings = await import(address);
    if (!bindings.default) throw new Error(`${address} was cut short`);
    return bindings;
  }

  async function download(query = "") {
    const [{ compiled }, bindings] = await Promise.all([downloadWasm(wasm + query), downloadScript(script + query)]);
    return { compiled, bindings };
  }

  // A cache on the way may keep a bad copy for good, and only an address that it has never seen gets past it.
  const game = download().catch(() => download(`?retry=${Date.now()}`));
  // `boot.js` reports a failure, once there is a page to show it on.
  game.catch(() => {});
  Reflect.set(window, "skyforgeDownload", game);
}
