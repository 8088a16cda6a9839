import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { infoOf } from "../shared/catalog.ts";
import type { LitCounts } from "../shared/engine.ts";
import { counted } from "../shared/words.ts";
import { device, deviceProblem } from "./device.ts";
import { cpuCanvas, diffCanvas, frame, gpuCanvas } from "./frame.ts";
import { timings } from "./history.ts";
import { inspection } from "./inspector.ts";
import { Magnifier, type Side } from "./magnifier.tsx";
import { Marks, Picture } from "./picture.tsx";
import { algorithm, bits } from "./state.ts";

/** The frame's pixels of these kinds, in both figures. */
function total(...kinds: (keyof LitCounts)[]) {
  return computed(() => {
    if (!frame.value) return "";
    const { subpixel, snapped } = frame.value.comparison;
    return kinds
      .reduce((sum, kind) => sum + subpixel[kind] + snapped[kind], 0)
      .toLocaleString("en");
  });
}

function time(side: Side) {
  return computed(() => {
    const milliseconds = timings.value?.[side];
    return milliseconds === undefined
      ? ""
      : `${milliseconds.toFixed(milliseconds < 10 ? 2 : 0)} ms`;
  });
}

const TIMES = { gpu: time("gpu"), cpu: time("cpu"), diff: time("diff") };
const LIT = { gpu: total("gpuOnly", "both"), cpu: total("cpuOnly", "both") };
const LEGEND = [
  { kind: "cpuOnly", label: "CPU only", count: total("cpuOnly") },
  { kind: "gpuOnly", label: "GPU only", count: total("gpuOnly") },
  { kind: "both", label: "Both", count: total("both") },
];

const magnified = computed(
  () => inspection.value && `Pixel (${inspection.value.pixel.join(", ")})`,
);

function Panel(props: {
  side: Side;
  title: string;
  /** Absent when there is nothing to show, and `absence` says why. */
  canvas: HTMLCanvasElement | undefined;
  absence?: string;
  children: ComponentChildren;
}) {
  const { side, title, canvas } = props;
  return (
    <section class={`side ${side}`} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {canvas && (
          <>
            {props.children}
            <p class="hint">{TIMES[side]}</p>
          </>
        )}
      </header>
      {canvas ? (
        <>
          <Picture canvas={canvas} label={`${title} picture`}>
            {side === "diff" && <Marks />}
          </Picture>
          <Magnifier side={side} />
        </>
      ) : (
        <p class="absence">{props.absence}</p>
      )}
    </section>
  );
}

export function Panels() {
  return (
    <div class="sides">
      <div class="column-names hint">
        <p>
          <span>Sub-pixel ends glide</span> <span>Snapped ends jitter</span>
        </p>
        <p>{magnified}</p>
      </div>
      <Panel
        side="gpu"
        title="WebGL"
        canvas={device.value && gpuCanvas}
        absence={`Nothing to show: ${deviceProblem.value}. The CPU still draws below.`}
      >
        <p class="hint wide">Drawn by this GPU and read back</p>
        <p class="hint">{LIT.gpu} lit</p>
      </Panel>
      <Panel side="cpu" title="CPU" canvas={cpuCanvas}>
        <p class="hint wide">
          {infoOf(algorithm.value)?.name}, {counted(bits.value, "bit")}
        </p>
        <p class="hint">{LIT.cpu} lit</p>
      </Panel>
      <Panel
        side="diff"
        title="Diff"
        canvas={device.value && diffCanvas}
        absence="The diff needs WebGL."
      >
        <ul class="legend">
          {LEGEND.map(({ kind, label, count }) => (
            <li key={kind} class={kind}>
              {label} <span>{count}</span>
            </li>
          ))}
        </ul>
      </Panel>
    </div>
  );
}
