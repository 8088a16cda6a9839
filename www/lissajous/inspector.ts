import { effect, signal } from "@preact/signals";
import type { Blame, LitBy } from "../shared/engine.ts";
import { hiddenGpu } from "../shared/gpu.ts";
import { messageOf, notify } from "../shared/notice.ts";
import { type Frame, frame, waiting } from "./frame.ts";
import { pauseAt, playUntilDifference } from "./player.ts";
import { state } from "./state.ts";

/** The magnifier shows this many pixels on each side of the one in focus. */
export const RADIUS = 5;
/** With more differences than this, a ring round each would hide the picture. */
export const MOST_MARKED = 40;
const MOST_LISTED = 4000;

export type Pixel = [x: number, y: number];

export interface Inspection {
  frame: Frame;
  pixel: Pixel;
  /** Who lights each pixel under the magnifier, row by row. */
  patch: LitBy[];
  /** The ideal lines under the magnifier. */
  segments: Float64Array;
  differs: boolean;
  /** Known only while paused. */
  blame?: Blame;
}

/** The pixel that the visitor points at. Without one, the magnifier finds its own. */
export const pointed = signal<Pixel>();
/** The frame's differing pixels, while it stands still or has few. */
export const differences = signal<[Pixel, LitBy][]>([]);
export const inspection = signal<Inspection>();

effect(() => {
  const shown = frame.value;
  if (!shown || waiting.value) return;
  const listed = shown.differing > 0 && (state.paused.value || shown.differing <= MOST_MARKED);
  differences.value = listed ? shown.engine.differences(MOST_LISTED) : [];
});

function blameFor({ engine }: Frame, [x, y]: Pixel): Blame | undefined {
  try {
    return engine.blame(hiddenGpu(), x, y);
  } catch (error) {
    notify(`This pixel could not be traced to its segment: ${messageOf(error)}.`);
    return undefined;
  }
}

effect(() => {
  const shown = frame.value;
  if (!shown || waiting.value) return;
  const paused = state.paused.value;
  const firstDifference = paused ? differences.value[0]?.[0] : undefined;
  const pixel = pointed.value ?? firstDifference ?? ([...shown.engine.landmark()] as Pixel);
  const patch = shown.engine.patch(...pixel, RADIUS);
  const middle = patch[patch.length >> 1];
  const differs = shown.compared && (middle === "cpuOnly" || middle === "gpuOnly");
  const segments = shown.engine.segmentsNear(...pixel, 2 * RADIUS);
  const blame = differs && paused ? blameFor(shown, pixel) : undefined;
  inspection.value = { frame: shown, pixel, patch, segments, differs, blame };
});

/** The listed difference nearest to `pixel`, if one is within `reach` pixels; else `pixel`. */
export function snapped(pixel: Pixel, reach: number): Pixel {
  let [best, nearest] = [pixel, reach];
  for (const [candidate] of differences.peek()) {
    const distance = Math.hypot(candidate[0] - pixel[0], candidate[1] - pixel[1]);
    if (distance < nearest) [best, nearest] = [candidate, distance];
  }
  return best;
}

/** Moves to the next differing pixel, in this frame or in the next that has one. */
export function findDifference() {
  const [x, y] = inspection.peek()?.pixel ?? [0, 0];
  const listed = state.paused.peek() ? differences.peek().map(([pixel]) => pixel) : [];
  const current = listed.findIndex((pixel) => pixel[0] === x && pixel[1] === y);
  pointed.value = listed[current + 1];
  if (!pointed.value) playUntilDifference();
}

/** The address that shows a differing pixel's segment on the pixel grid, under the GPU's pixels. */
export function playgroundLink({ frame, pixel }: Inspection, { segment }: Blame): string {
  const { bits, yUp } = frame.conditions;
  const rule = `algorithm=${frame.algorithm}&bits=${bits}${yUp ? "&mirror=1" : ""}`;
  return `index.html#from=${segment.from}&to=${segment.to}&${rule}&view=overlay&compare=gpu&why=${pixel}`;
}

/** If the pixel in focus differs, stops on its frame so that it is explained. */
export function holdDifference(): Inspection | undefined {
  const held = inspection.peek();
  if (!held?.differs) return undefined;
  pointed.value = held.pixel;
  pauseAt(held.frame.delta);
  return held;
}

/** A difference to open once it is explained, which may take drawing its frame again. */
const opening = signal<Inspection>();

/** If the pixel in focus differs, opens its segment on the pixel grid. */
export function openDifference() {
  opening.value = holdDifference();
}

effect(() => {
  const [wanted, held] = [opening.value, inspection.value];
  if (!held?.blame || held.pixel !== wanted?.pixel || held.frame.delta !== wanted.frame.delta)
    return;
  opening.value = undefined;
  const link = playgroundLink(held, held.blame);
  // After the click has put this frame in the address, so that Back returns to it.
  setTimeout(() => location.assign(link));
});
