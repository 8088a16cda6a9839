import { Gpu, type Rect } from "./engine.ts";

let current: Gpu | undefined;

/** One hidden context, made when first needed and again after it is lost. */
export function hiddenGpu(): Gpu {
  if (current?.lost) {
    current.free();
    current = undefined;
  }
  current ??= new Gpu(document.createElement("canvas"));
  return current;
}

/**
 * The pixels inside `window` that this browser's WebGL lights for a line, as x, y, x, y, ….
 * Throws if there is no WebGL, or if the line reaches too far from the window to go unclipped.
 */
export function gpuLinePixels(segment: readonly number[], window: Rect): Int32Array {
  return hiddenGpu().linePixels(segment, window);
}

/** The same for a triangle. */
export function gpuTrianglePixels(vertices: readonly number[], window: Rect): Int32Array {
  return hiddenGpu().trianglePixels(vertices, window);
}
