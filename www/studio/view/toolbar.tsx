import { bind, Segmented, Select } from "../../shared/controls.tsx";
import { isTriangleScript } from "../render/shown.ts";
import { MODES, state } from "../state.ts";
import { resetView } from "./moves.ts";

const COMPARISONS = [
  { value: "split", label: "Split" },
  { value: "diff", label: "Diff" },
] as const;

export function Toolbar() {
  return (
    <fieldset class="toolbar" aria-label="View" disabled={isTriangleScript.value}>
      <Segmented label="Mode" choices={MODES} {...bind(state.mode)} />
      <Select
        label="Compare with"
        choices={[{ value: "none", label: "Nothing" }, ...MODES]}
        {...bind(state.compare)}
      />
      {state.compare.value !== "none" && (
        <Segmented
          label="Comparison"
          choices={COMPARISONS}
          value={state.diff.value ? "diff" : "split"}
          onChange={(choice) => {
            state.diff.value = choice === "diff";
          }}
        />
      )}
      <button type="button" title="Home" onClick={resetView}>
        Reset view
      </button>
    </fieldset>
  );
}
