import { batch } from "@preact/signals";
import { ALGORITHM_CHOICES } from "../shared/catalog.ts";
import { bind, NumberField, Select, Slider, Toggle } from "../shared/controls.tsx";
import { counted } from "../shared/words.ts";
import { survey } from "./device.ts";
import { phase } from "./frame.ts";
import { pauseAt, wrapped } from "./player.ts";
import { algorithm, BITS, bits, FREQUENCY, mirror, SEGMENTS, SPEED, state } from "./state.ts";

const SIZES = ["160x120", "320x240", "640x480", "1280x720", "1920x1080"];

function followFit() {
  batch(() => {
    for (const choice of [state.algorithm, state.bits, state.mirror]) choice.value = undefined;
  });
}

export function RuleSettings() {
  const fit = survey.value?.fit;
  const fitted =
    algorithm.value === fit?.algorithm &&
    bits.value === fit.bits &&
    mirror.value === (fit.yAxis === "up");
  return (
    <>
      <Select
        label="Algorithm on the CPU"
        choices={ALGORITHM_CHOICES}
        {...bind(state.algorithm)}
        value={algorithm.value}
      />
      <Slider
        label="Sub-pixel bits"
        min={BITS.min}
        max={BITS.max}
        text={`${counted(bits.value, "bit")}: 1/${2 ** bits.value} pixel`}
        {...bind(state.bits)}
        value={bits.value}
      />
      <div class="row apart">
        <Toggle label="Mirror GPU rules in y" {...bind(state.mirror)} value={mirror.value} />
        <button type="button" disabled={!fit || fitted} onClick={followFit}>
          Use the best fit
        </button>
      </div>
    </>
  );
}

export function MotionSettings() {
  const delta = wrapped(phase.value);
  return (
    <div class="columns">
      <Slider
        label="Phase δ"
        min={0}
        max={6.283}
        step={0.001}
        value={delta}
        text={delta.toFixed(3)}
        onChange={pauseAt}
      />
      <Slider
        label="Speed"
        min={Math.log2(SPEED.min)}
        max={Math.log2(SPEED.max)}
        value={Math.log2(state.speed.value)}
        text={`${state.speed.value}×`}
        onChange={(power) => {
          state.speed.value = 2 ** power;
        }}
      />
    </div>
  );
}

export function CurveSettings() {
  const sizes = [...new Set([...SIZES, state.size.value])];
  return (
    <>
      <p class="hint">x = sin(a·t + δ) and y = sin(b·t), for t from 0 to π.</p>
      <div class="columns">
        <NumberField label="Frequency a" {...FREQUENCY} {...bind(state.a)} />
        <NumberField label="Frequency b" {...FREQUENCY} {...bind(state.b)} />
      </div>
      <div class="columns">
        <NumberField label="Segments" {...SEGMENTS} {...bind(state.segments)} />
        <Select
          label="Resolution"
          choices={sizes.map((size) => ({ value: size, label: size.replace("x", " × ") }))}
          {...bind(state.size)}
        />
      </div>
    </>
  );
}
