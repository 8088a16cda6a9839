import { batch } from "@preact/signals";
import { Section, Segmented } from "../../shared/controls.tsx";
import { usesOwnCode } from "../model/own-code.ts";
import { view } from "../model/rules.ts";
import { state } from "../model/state.ts";
import { isStepping } from "../model/stepping.ts";
import { AllAlgorithms } from "./AllAlgorithms.tsx";
import { Grid } from "./Grid.tsx";
import { GridControls } from "./GridControls.tsx";
import { OwnCode } from "./OwnCode.tsx";
import { Readout } from "./Readout.tsx";
import { RuleControls } from "./RuleControls.tsx";
import { ShapeControls } from "./ShapeControls.tsx";
import { Stepper } from "./Stepper.tsx";
import "./grid.css";
import "./drawers.css";

const MODES = [
  { value: "line", label: "Line" },
  { value: "polyline", label: "Polyline" },
  { value: "triangles", label: "Triangles" },
] as const;

function setMode(mode: typeof state.mode.value) {
  batch(() => {
    state.mode.value = mode;
    state.frame.value = state.why.value = undefined;
    state.step.value = 0;
  });
}

export function Playground() {
  return (
    <>
      <div class="stage">
        <Grid />
        <Readout />
        {view.value === "all" && <AllAlgorithms />}
        {isStepping.value && <Stepper />}
      </div>
      <aside class={usesOwnCode.value ? "panel wide" : "panel"} aria-label="Controls">
        <Section>
          <Segmented label="Shape" choices={MODES} value={state.mode.value} onChange={setMode} />
        </Section>
        <RuleControls />
        <OwnCode />
        <ShapeControls />
        <GridControls />
      </aside>
    </>
  );
}
