import { computed, signal } from "@preact/signals";
import { themed } from "../../shared/palette.ts";
import type { Surface } from "../../shared/surface.ts";
import type { PixelReport, Vector3 } from "../engine.ts";
import { needsOf, pictureOptions, shownModes } from "../options.ts";
import { state } from "../state.ts";
import type { Result } from "./lane.ts";
import type { Fault, Request, Source } from "./worker.ts";

// What the screen should show, and what it does. drawing.ts takes it from the one to the other.

export const surface = signal<Surface>();
/** The last source that loaded, which stays on the screen while a later one has a fault. */
export const model = signal<Result<"load"> & { source: Source }>();
export const frame = signal<Result<"draw">>();
export const loadFault = signal<Fault & { source: Source }>();
export const drawFault = signal<Fault>();

/** A `dhrender` script has its own size, and no camera or modes. */
export const isTriangleScript = computed(() => model.value?.contents.size !== undefined);

/** The size of the full picture. */
export const pictureSize = computed(() => {
  const { width = 1, height = 1 } = surface.value ?? {};
  return [Math.ceil(width / state.pixel.value), Math.ceil(height / state.pixel.value)] as const;
});

/** What the full picture is drawn with. */
export const request = computed((): Request => {
  const [width, height] = pictureSize.value;
  const options = { width, height, ...pictureOptions() };
  // A diff counts the same pixels in both themes.
  if (options.diff) return options;
  const color = (name: string) => themed(name).trim().split(" ").map(Number) as unknown as Vector3;
  const ink = shownModes().includes("hidden") && { ink: color("pen") };
  return { ...options, ...ink, background: color("sheet") };
});

export const canInspect = computed(() => !isTriangleScript.value && needsOf(shownModes()).surfaces);
const chosenPixel = signal<readonly [number, number]>();
export const report = signal<PixelReport>();

/** The column and row whose ray is followed. */
export const inspected = computed(() => {
  const [pixel, [width, height]] = [chosenPixel.value, pictureSize.value];
  return canInspect.value && pixel && pixel[0] < width && pixel[1] < height ? pixel : undefined;
});

export function inspect(pixel?: readonly [number, number]) {
  if (!pixel || canInspect.value) chosenPixel.value = pixel;
}

export function inspectMiddle() {
  const [width, height] = pictureSize.value;
  inspect([Math.floor(width / 2), Math.floor(height / 2)]);
}
