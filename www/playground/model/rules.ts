import { computed } from "@preact/signals";
import { infoOf } from "../../shared/catalog.ts";
import type { GridTriangles, LineOptions } from "../../shared/engine.ts";
import { isTriangles, pieces, shapes } from "./shape.ts";
import { CUSTOM, GPU, state } from "./state.ts";

export const VERTEX_COLORS = [0xf0564a, 0x3dbb6b, 0x4a86f0, 0xf2c230, 0xb768e0, 0x2cc1d1];
const FLAT_COLORS = [0x5b9cf0, 0xe07ab8];

const OTHER_NAMES: Record<string, string> = {
  [GPU]: "This GPU",
  [CUSTOM]: "Your algorithm",
  "top-left": "Top-left rule",
  "bottom-left": "Bottom-left rule",
  off: "No tie rule",
};

/** A rule is a line algorithm, a fill rule, this GPU or the visitor's code. */
export function ruleName(rule: string): string {
  return OTHER_NAMES[rule] ?? infoOf(rule)?.name ?? rule;
}

export const chosenRule = computed(() =>
  isTriangles.value ? state.fill.value : state.algorithm.value,
);

/** The chosen line algorithm's row in the catalog, if it has one. */
export const chosenInfo = computed(() => infoOf(chosenRule.value));

/** The view, allowing that triangles have no "all". */
export const view = computed(() =>
  isTriangles.value && state.view.value === "all" ? "single" : state.view.value,
);

/** The rule that is overlaid on the chosen one, if any. */
export const otherRule = computed(() => {
  if (view.value !== "overlay") return undefined;
  return isTriangles.value ? state.against.value : state.compare.value;
});

export const bits = computed(() => state.bits.value ?? chosenInfo.value?.bits ?? 8);

export const showsDiamonds = computed(
  () =>
    state.diamonds.value ??
    [chosenRule.value, otherRule.value].some((rule) => rule?.startsWith("diamond")),
);

export function lineOptions(algorithm: string): LineOptions {
  return { algorithm, bits: state.bits.value, yUp: state.yup.value !== state.mirror.value };
}

export function gridTriangles(fill: string): GridTriangles {
  const pick = (values: readonly number[]) =>
    pieces.value.map((piece) => piece.map((index) => values[index] ?? 0));
  return {
    corners: shapes.value,
    depths: pick(state.depths.value),
    colors:
      state.shading.value === "flat" ? FLAT_COLORS.map((color) => [color]) : pick(VERTEX_COLORS),
    fill: fill === "off" ? undefined : fill,
    bits: state.bits.value,
    yUp: state.yup.value,
  };
}
