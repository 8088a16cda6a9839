import { batch, computed, signal } from "@preact/signals";
import {
  type AlgorithmId,
  type Comparison,
  Lissajous,
  type LissajousScene,
  type Rect,
} from "../shared/engine.ts";
import { messageOf } from "../shared/notice.ts";
import { themed } from "../shared/palette.ts";
import { type Device, device, disconnect } from "./device.ts";
import { algorithm, bits, mirror, scene } from "./state.ts";

/** Frames can be averaged together for as long as this stays the same object. */
interface Conditions {
  scene: LissajousScene;
  device: Device | undefined;
  bits: number;
  yUp: boolean;
}

/** Everything that decides what a frame looks like. */
export interface Order {
  conditions: Conditions;
  algorithm: AlgorithmId;
  delta: number;
  colors: { cpu: number; gpu: number; both: number };
}

export interface Frame extends Order {
  engine: Lissajous;
  window: Rect;
  /** Whether there is a GPU picture to compare with. */
  compared: boolean;
  comparison: Comparison;
  differing: number;
  milliseconds: { gpu: number; cpu: number; diff: number };
}

/** The frame on the screen. */
export const frame = signal<Frame>();
/** Whether the engine has moved on to a frame that the GPU has yet to finish. */
export const waiting = signal(false);
/** The δ of the frame to show. */
export const phase = signal(0);

// WebGL's own canvas is not shown: presenting it can make the main thread wait for the GPU.
export const gpuCanvas = document.createElement("canvas");
export const cpuCanvas = document.createElement("canvas");
export const diffCanvas = document.createElement("canvas");

const conditions = computed<Conditions>(() => ({
  scene: scene.value,
  device: device.value,
  bits: bits.value,
  yUp: mirror.value,
}));

export const order = computed<Order>(() => ({
  conditions: conditions.value,
  algorithm: algorithm.value,
  delta: phase.value,
  colors: { cpu: rgbOf("only-a"), gpu: rgbOf("only-b"), both: rgbOf("both") },
}));

function rgbOf(name: string): number {
  const digits = themed(name).trim().slice(1);
  // A minified stylesheet may have shortened #aabbcc to #abc.
  return Number.parseInt(digits.length === 3 ? digits.replace(/./g, "$&$&") : digits, 16);
}

/** Whether waiting for the GPU could hold up input, so that it is better polled. */
function mayBeSlow({ width, height, segments }: LissajousScene): boolean {
  const latest = frame.peek()?.milliseconds.gpu ?? 0;
  return latest > 20 || segments > 1000 || width * height > 640 * 480;
}

/** Fills the engine's GPU picture. Returns whether that worked. */
async function drawOnGpu(engine: Lissajous, { conditions, colors }: Order): Promise<boolean> {
  if (!conditions.device) return false;
  const { gpu } = conditions.device;
  try {
    engine.drawOnGpu(gpu, colors.gpu);
    while (mayBeSlow(conditions.scene) && !gpu.lost && !gpu.finished()) {
      waiting.value = true;
      await new Promise((resume) => setTimeout(resume));
    }
    engine.readBack(gpu);
    return true;
  } catch (error) {
    // A lost context has an event of its own.
    if (!gpu.lost && device.peek() === conditions.device) disconnect(messageOf(error));
    return false;
  }
}

/** A context kept in main memory, so that drawing on it does not queue up on the GPU being timed. */
export function flatContext(canvas: HTMLCanvasElement) {
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

function contextOf(canvas: HTMLCanvasElement, { width, height }: LissajousScene, blank: boolean) {
  if (blank) Object.assign(canvas, { width, height });
  return flatContext(canvas);
}

/** Has both sides draw, compares them and shows the result. Calls must not overlap. */
export async function drawFrame(wanted: Order) {
  const { scene, bits, yUp } = wanted.conditions;
  const { cpu, gpu, both } = wanted.colors;
  const previous = frame.peek();
  const engine = previous?.conditions.scene === scene ? previous.engine : new Lissajous(scene);
  const fresh = engine !== previous?.engine;
  engine.pose(wanted.delta);

  const started = performance.now();
  const compared = await drawOnGpu(engine, wanted);
  const gpuDone = performance.now();
  engine.drawOnCpu(cpu, { algorithm: wanted.algorithm, bits, yUp });
  const cpuDone = performance.now();
  const comparison = engine.compare(cpu, gpu, both);
  const diff = performance.now() - cpuDone;

  engine.showGpu(contextOf(gpuCanvas, scene, fresh));
  engine.showCpu(contextOf(cpuCanvas, scene, fresh));
  engine.showDiff(contextOf(diffCanvas, scene, fresh));
  batch(() => {
    waiting.value = false;
    frame.value = {
      ...wanted,
      engine,
      window: fresh ? engine.window() : previous.window,
      compared,
      comparison,
      differing: compared ? differingIn(comparison.subpixel) + differingIn(comparison.snapped) : 0,
      milliseconds: { gpu: gpuDone - started, cpu: cpuDone - gpuDone, diff },
    };
  });
  if (fresh) previous?.engine.free();
}

export function differingIn({ cpuOnly, gpuOnly }: Comparison["subpixel"]): number {
  return cpuOnly + gpuOnly;
}
