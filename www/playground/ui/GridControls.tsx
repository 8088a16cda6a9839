import { bind, Section, Select, Toggle } from "../../shared/controls.tsx";
import { counted } from "../../shared/words.ts";
import { chosenInfo, showsDiamonds } from "../model/rules.ts";
import { isTriangles } from "../model/shape.ts";
import { state } from "../model/state.ts";

const BITS = Array.from({ length: 9 }, (_, bits) => ({
  value: String(bits),
  label: `${counted(bits, "bit")}: ${bits ? `1/${2 ** bits} pixel` : "whole pixels"}`,
}));

export function GridControls() {
  const automatic = { value: "", label: `Default: ${counted(chosenInfo.value?.bits ?? 8, "bit")}` };
  return (
    <>
      <Section title="Grid" open>
        <Select
          label="Sub-pixel bits"
          choices={[automatic, ...BITS]}
          value={String(state.bits.value ?? "")}
          onChange={(bits) => {
            state.bits.value = bits ? Number(bits) : undefined;
          }}
        />
        <div class="row toggles">
          <Toggle label="Diamonds" {...bind(state.diamonds)} value={showsDiamonds.value} />
          <Toggle label="Axis numbers" {...bind(state.numbers)} />
          <Toggle label="y up" {...bind(state.yup)} />
          {chosenInfo.value?.family === "gpu" && !isTriangles.value && (
            <Toggle label="Mirror the rule in y" {...bind(state.mirror)} />
          )}
        </div>
      </Section>
      <Section title="Mouse and keys">
        <ul class="hint keys">
          <li>Drag a point or the line. Drag elsewhere to pan; scroll or pinch to zoom.</li>
          <li>
            Arrow keys nudge the last point held by 1/16 pixel: with Shift by a pixel, with Alt by
            the finest step.
          </li>
          <li>
            On the grid itself, arrow keys choose a pixel to explain, and Shift and arrows pan.
          </li>
          <li>Ctrl+Z undoes. The address always holds this view, ready to share.</li>
        </ul>
      </Section>
    </>
  );
}
