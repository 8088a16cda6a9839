import { computed } from "@preact/signals";
import { ALGORITHM_IDS } from "../shared/catalog.ts";
import type { LissajousScene } from "../shared/engine.ts";
import {
  choiceField,
  type Field,
  flagField,
  numberField,
  optional,
  parseNumber,
  quoted,
} from "../shared/fields.ts";
import { linkedState } from "../shared/link.ts";
import { survey } from "./device.ts";

export const FREQUENCY = { min: 0, max: 100 };
export const SEGMENTS = { min: 1, max: 100_000, whole: true };
export const BITS = { min: 0, max: 8, whole: true };
export const SPEED = { min: 1 / 16, max: 16 };

/** WIDTHxHEIGHT. */
const sizeField: Field<string> = {
  initial: "320x240",
  parse(text) {
    const [width, height, ...rest] = text.split(/[x×]/i);
    if (width === undefined || height === undefined || rest.length > 0)
      throw new Error(`${quoted(text)} is not a size such as 320x240`);
    const side = (part: string, min: number, max: number) =>
      parseNumber(part, { min, max, whole: true });
    return `${side(width, 64, 1920)}x${side(height, 48, 1080)}`;
  },
  format: String,
};

// Until the visitor chooses them, the algorithm, bits and mirror are those that fit the GPU.
export const { state } = linkedState({
  algorithm: optional(choiceField("diamond-exit", ALGORITHM_IDS)),
  bits: optional(numberField(8, BITS)),
  mirror: optional(flagField(false)),
  a: numberField(4, FREQUENCY),
  b: numberField(6, FREQUENCY),
  segments: numberField(50, SEGMENTS),
  size: sizeField,
  speed: numberField(1, SPEED),
  delta: numberField(Math.PI / 4, { min: -1e6, max: 1e6 }),
  paused: flagField(matchMedia("(prefers-reduced-motion: reduce)").matches),
});

export const algorithm = computed(
  () => state.algorithm.value ?? survey.value?.fit.algorithm ?? "diamond-exit",
);
export const bits = computed(() => state.bits.value ?? survey.value?.fit.bits ?? BITS.max);
export const mirror = computed(() => state.mirror.value ?? survey.value?.fit.yAxis === "up");

export const scene = computed<LissajousScene>(() => {
  const [width, height] = state.size.value.split("x").map(Number) as [number, number];
  const frequencies: [number, number] = [state.a.value, state.b.value];
  return { width, height, frequencies, segments: state.segments.value };
});
