import { computed, effect, signal } from "@preact/signals";
import { infoOf } from "../../shared/catalog.ts";
import { roundedSegment } from "../../shared/engine.ts";
import { messageOf } from "../../shared/notice.ts";
import { customVersion, runCustom } from "../custom/index.ts";
import { chosenRule, otherRule } from "./rules.ts";
import { isTriangles, paired, shapes } from "./shape.ts";
import { CUSTOM, state } from "./state.ts";

export const usesOwnCode = computed(() => [chosenRule.value, otherRule.value].includes(CUSTOM));
export const shapeKind = computed(() => (isTriangles.value ? "triangle" : "line"));

/**
 * A link never starts code, not even the visitor's own: they must choose it here. The choice is
 * kept with the history entry, so it survives a reload.
 */
export const mayRunOwnCode = signal(history.state?.runsOwnCode === true);

export function allowOwnCode() {
  mayRunOwnCode.value = true;
  history.replaceState({ runsOwnCode: true }, "");
}

/** The code's last good result, and what went wrong since. */
export const ownResult = signal<{ lists: Int32Array[]; problem?: string }>({ lists: [] });

/** Once bits are chosen, the code gets what the rule beside it gets: with 0, whole numbers. */
function atChosenPrecision(shape: number[]): number[] {
  const bits = state.bits.value;
  if (bits === undefined) return shape;
  const families = [chosenRule.value, otherRule.value].map((rule) => infoOf(rule ?? "")?.family);
  const toNearest = isTriangles.value || families.includes("gpu");
  const options = { algorithm: toNearest ? "diamond-exit" : "subpixel-dda", bits };
  return paired(shape).flatMap((point) => [
    ...roundedSegment([...point, ...point], options).subarray(2),
  ]);
}

effect(() => {
  if (!usesOwnCode.value || !mayRunOwnCode.value) return;
  void customVersion.value;
  let current = true;
  runCustom(shapeKind.value, shapes.value.map(atChosenPrecision)).then(
    (lists) => {
      ownResult.value = { lists };
    },
    (error) => {
      if (current) ownResult.value = { lists: ownResult.peek().lists, problem: messageOf(error) };
    },
  );
  return () => {
    current = false;
  };
});
