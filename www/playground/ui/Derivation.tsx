import { bind, Segmented } from "../../shared/controls.tsx";
import { state } from "../model/state.ts";

const STEPS = ["bresenham-1", "bresenham-2", "bresenham-3", "bresenham-4", "bresenham"];

/** The step of Bresenham's derivation that comes before this one. */
export function earlierStep(algorithm: string): string | undefined {
  return STEPS[STEPS.indexOf(algorithm) - 1];
}

/** Moves between the five steps from floats to integers, when one of them is chosen. */
export function Derivation() {
  if (!STEPS.includes(state.algorithm.value)) return null;
  const choices = STEPS.map((value, index) => ({ value, label: String(index + 1) }));
  return (
    <div class="derivation">
      <span class="hint">Floats</span>
      <Segmented label="Step of the derivation" choices={choices} {...bind(state.algorithm)} />
      <span class="hint">Integers</span>
    </div>
  );
}
