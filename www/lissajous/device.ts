import { batch, signal } from "@preact/signals";
import { Gpu, type Survey } from "../shared/engine.ts";
import { messageOf } from "../shared/notice.ts";

/** How long the browser has to restore a lost context before we ask for a new one. */
const RESTORE_WAIT_MS = 2000;

export interface Device {
  canvas: HTMLCanvasElement;
  gpu: Gpu;
}

/** The WebGL context, while there is one. */
export const device = signal<Device>();
/** Why there is none. */
export const deviceProblem = signal<string>();
/** What the latest context was found to do. It outlasts a lost one, so the CPU's rule holds still. */
export const survey = signal<Survey>();

export function disconnect(problem: string) {
  batch(() => {
    device.value = undefined;
    deviceProblem.value = problem;
  });
}

function connect(canvas = newCanvas()) {
  try {
    const gpu = new Gpu(canvas);
    const found = gpu.survey();
    batch(() => {
      device.value = { canvas, gpu };
      deviceProblem.value = undefined;
      survey.value = found;
    });
  } catch (error) {
    disconnect(messageOf(error));
  }
}

function newCanvas() {
  const canvas = document.createElement("canvas");
  let timer: ReturnType<typeof setTimeout> | undefined;
  canvas.addEventListener("webglcontextlost", (event) => {
    // Without this the browser never restores it.
    event.preventDefault();
    disconnect("the WebGL context was lost, and is being restored");
    timer = setTimeout(connect, RESTORE_WAIT_MS);
  });
  canvas.addEventListener("webglcontextrestored", () => {
    clearTimeout(timer);
    if (!device.value) connect(canvas);
  });
  return canvas;
}

/** What the browser calls its renderer. It is shown, and never used to decide anything. */
export function rendererName({ canvas }: Device): string | undefined {
  const gl = canvas.getContext("webgl2");
  const unmasked = gl?.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL;
  return gl?.getParameter(unmasked ?? gl.RENDERER) ?? undefined;
}

connect();
