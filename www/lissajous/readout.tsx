import { computed } from "@preact/signals";
import { counted } from "../shared/words.ts";
import { frame } from "./frame.ts";
import { CHARTED_FRAMES, formatMean, history } from "./history.ts";
import { pauseAt, play, step } from "./player.ts";
import { state } from "./state.ts";

const status = computed(() => {
  if (!frame.value) return "Drawing…";
  if (!frame.value.compared) return "No WebGL to compare with";
  return counted(frame.value.differing, "pixel differs", "pixels differ");
});

const summary = computed(() => {
  const { frames, subpixel, snapped, worst } = history.value;
  if (frames === 0) return "";
  const means = `${formatMean(subpixel / frames)} sub-pixel, ${formatMean(snapped / frames)} snapped`;
  return `Mean of ${counted(frames, "frame")}: ${means}. Worst: ${worst.toLocaleString("en")}.`;
});

function Chart() {
  const { recent } = history.value;
  const top = Math.max(4, ...recent);
  const steps = recent.map((count) => `V${1 - count / top}h1`).join("");
  return (
    <figure class="chart">
      <svg viewBox={`0 0 ${CHARTED_FRAMES} 1`} preserveAspectRatio="none" role="img">
        <title>{`Differing pixels in each of the last ${CHARTED_FRAMES} frames`}</title>
        <path d={`M${CHARTED_FRAMES - recent.length} 1${steps}V1`} />
      </svg>
      <figcaption aria-hidden="true">
        <span>{top}</span>
        <span>0</span>
      </figcaption>
    </figure>
  );
}

/** The transport buttons, and the count of differing pixels now and over time. */
export function Readout() {
  const paused = state.paused.value;
  return (
    <div class="readout">
      <div class="row">
        <button type="button" class="primary" onClick={() => (paused ? play() : pauseAt())}>
          {paused ? "Play" : "Pause"}
        </button>
        <button type="button" onClick={step}>
          Step
        </button>
      </div>
      <div class="counts">
        <p role="status" aria-live={paused ? "polite" : "off"}>
          {status}
        </p>
        <p class="hint">{summary}</p>
      </div>
      <Chart />
    </div>
  );
}
