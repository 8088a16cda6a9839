import { computed } from "@preact/signals";
import {
  countGridTriangles,
  countLinePixels,
  linePixels,
  listGridTriangles,
  overlayPixels,
  type Rect,
  tallyPixels,
} from "../../shared/engine.ts";
import { gpuLinePixels, gpuTrianglePixels } from "../../shared/gpu.ts";
import { messageOf } from "../../shared/notice.ts";
import { ownResult } from "./own-code.ts";
import { chosenInfo, chosenRule, gridTriangles, lineOptions, otherRule } from "./rules.ts";
import { isTriangles, points, shapes } from "./shape.ts";
import { CUSTOM, GPU, state } from "./state.ts";
import { boundsOf, longerSide, viewport } from "./viewport.ts";

/** Shapes larger than this are counted and compared only where they are in view. */
const MAX_WHOLE_SIDE = 512;

const bounds = computed(() => boundsOf(points.value, 2));
export const isWhole = computed(() => longerSide(bounds.value) <= MAX_WHOLE_SIDE);
export const region = computed(() => (isWhole.value ? bounds.value : viewport.value.window));

/** Pixels as x, y, x, y, …: a list for each segment or triangle. */
export interface Lit {
  lists: Int32Array[];
  problem?: string;
}

/** WebGL's picture is upright, so with y up it is given the shape as it looks on the screen. */
function capture(shape: number[], window: Rect): Int32Array {
  const draw = isTriangles.value ? gpuTrianglePixels : gpuLinePixels;
  if (!state.yup.value) return draw(shape, window);
  const upright = shape.map((value, i) => (i % 2 ? -value : value));
  const pixels = draw(upright, { ...window, top: -window.bottom, bottom: -window.top });
  return pixels.map((value, i) => (i % 2 ? -1 - value : value));
}

export function litBy(rule: string): Lit {
  if (rule === CUSTOM) return ownResult.value;
  const clip = region.value;
  try {
    if (rule === GPU) return { lists: shapes.value.map((shape) => capture(shape, clip)) };
    if (isTriangles.value) return { lists: listGridTriangles(gridTriangles(rule), clip) };
    return {
      lists: shapes.value.map((shape) => linePixels(shape, { ...lineOptions(rule), clip })),
    };
  } catch (error) {
    return { lists: [], problem: messageOf(error) };
  }
}

export const chosen = computed(() => litBy(chosenRule.value));
export const other = computed(() => (otherRule.value ? litBy(otherRule.value) : undefined));
export const tally = computed(() => tallyPixels(chosen.value.lists));

export const overlay = computed(() =>
  other.value && !other.value.problem
    ? overlayPixels(chosen.value.lists, other.value.lists)
    : undefined,
);

/** Whether the picture comes from the scanline renderer, which needs no list of pixels. */
export const isRendered = computed(() => isTriangles.value && chosenRule.value !== CUSTOM);

/** The chosen rule's totals, or why it has none. */
export const counts = computed(
  (): { lit: number; doubled: number; whole: boolean; problem?: string } => {
    const whole = isWhole.value;
    try {
      if (isRendered.value) {
        const [lit = 0, doubled = 0] = countGridTriangles(
          gridTriangles(chosenRule.value),
          region.value,
        );
        return { lit, doubled, whole };
      }
      const [only, second] = shapes.value;
      if (chosenInfo.value && only && !second) {
        return {
          lit: countLinePixels(only, lineOptions(chosenRule.value)),
          doubled: 0,
          whole: true,
        };
      }
    } catch (error) {
      return { lit: 0, doubled: 0, whole: true, problem: messageOf(error) };
    }
    return {
      lit: tally.value.lit.count,
      doubled: tally.value.doubled.count,
      whole,
      problem: chosen.value.problem,
    };
  },
);
