import { computed, effect, signal } from "@preact/signals";
import { type Step, type Trace, traceGridRow, traceLine } from "../../shared/engine.ts";
import { chosen, counts, isRendered, region } from "./pixels.ts";
import { chosenRule, gridTriangles, lineOptions, view } from "./rules.ts";
import { paired, points, shapes } from "./shape.ts";
import { CUSTOM, state } from "./state.ts";
import { boundsOf } from "./viewport.ts";
import { askedPixel } from "./why.ts";

const MAX_STEPS = 5000;
const STEP_MS = 550;

export const isStepping = computed(() => view.value === "step" && !counts.value.problem);

/** The visitor's code has no notes, so its steps are its plots. */
function plotsAsTrace(): Trace {
  const plots = chosen.value.lists.flatMap((list) => paired(list.subarray(0, 2 * MAX_STEPS + 2)));
  const steps = plots.slice(0, MAX_STEPS).map(
    ([x, y]): Step => ({
      text: `Your code calls plot(${x}, ${y}).`,
      file: "",
      line: 0,
      variables: [],
      plot: { pixel: [x, y], coverage: 1 },
    }),
  );
  return { steps, truncated: plots.length > MAX_STEPS };
}

export const trace = computed((): Trace => {
  if (!isStepping.value || isRendered.value) return { steps: [], truncated: false };
  if (chosenRule.value === CUSTOM) return plotsAsTrace();
  const steps: Step[] = [];
  for (const shape of shapes.value) {
    const part = traceLine(shape, lineOptions(chosenRule.value));
    steps.push(...part.steps);
    if (part.truncated || steps.length > 2 * MAX_STEPS) return { steps, truncated: true };
  }
  return { steps, truncated: false };
});

const rows = computed(() => boundsOf(points.value, 0));

export const lastStep = computed(() =>
  Math.max(
    0,
    (isRendered.value ? rows.value.bottom - rows.value.top : trace.value.steps.length) - 1,
  ),
);
export const stepIndex = computed(() => Math.min(state.step.value, lastStep.value));
export const stepsTaken = computed(() => trace.value.steps.slice(0, stepIndex.value + 1));

/** The scanline being shown, with what the renderer does on it. */
export const scanline = computed(() => {
  if (!isStepping.value || !isRendered.value) return undefined;
  const y = rows.value.top + stepIndex.value;
  const window = { ...region.value, top: y, bottom: y + 1 };
  return {
    y,
    left: window.left,
    ...traceGridRow(gridTriangles(chosenRule.value), window, askedPixel.value?.[0]),
  };
});

export const playing = signal(false);

export function goToStep(index: number) {
  playing.value = false;
  state.step.value = Math.min(lastStep.value, Math.max(0, index));
}

export function togglePlaying() {
  if (!playing.value && stepIndex.value === lastStep.value) state.step.value = 0;
  playing.value = !playing.value;
}

const running = computed(() => playing.value && isStepping.value);

effect(() => {
  if (!running.value) return;
  const timer = setInterval(() => {
    state.step.value = Math.min(lastStep.value, stepIndex.value + 1);
    if (stepIndex.value === lastStep.value) playing.value = false;
  }, STEP_MS);
  return () => clearInterval(timer);
});
