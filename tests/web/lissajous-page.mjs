// Drives lissajous.html, for its tests and its benchmark.
import { launchOptions } from "./browser.mjs";

/**
 * As `launchOptions`, with the page composited on the CPU, as it is for visitors whose WebGL is
 * software. Otherwise the software GPU redraws the whole window on every frame.
 */
export function animatedLaunchOptions(renderer) {
  const options = launchOptions(renderer);
  return { ...options, args: [...options.args, "--disable-gpu-compositing"] };
}

/** The figures under the status: frames compared, mean differing pixels of each figure, worst. */
export async function historyOn(page) {
  const text = (await page.locator(".counts .hint").textContent()) ?? "";
  const numbers = text.replaceAll(/,(?=\d)/g, "").match(/\d+(\.\d+)?/g) ?? [0];
  const [frames, subpixel, snapped, worst] = numbers.map(Number);
  return { frames, subpixel, snapped, worst };
}

/** An init script that keeps the page's wasm memory as `wasmMemory`. */
export function exposeWasmMemory() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...inputs) => {
    const instance = await instantiate(...inputs);
    globalThis.wasmMemory = instance.exports.memory;
    return instance;
  };
}

/** An init script that runs animation frames back to back, not sixty a second. */
export function unthrottleFrames() {
  const { port1, port2 } = new MessageChannel();
  const callbacks = [];
  let now = 0;
  port1.onmessage = () => {
    now += 1000 / 60;
    callbacks.shift()(now);
  };
  globalThis.requestAnimationFrame = (callback) => {
    port2.postMessage(0);
    return callbacks.push(callback);
  };
}
