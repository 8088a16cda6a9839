import { computed, effect, signal } from "@preact/signals";
import { counted } from "../../shared/words.ts";
import { activity, cancelDrawing } from "../render/drawing.ts";
import { exporters } from "../render/exporting.ts";
import {
  canInspect,
  drawFault,
  frame,
  isTriangleScript,
  loadFault,
  model,
} from "../render/shown.ts";

const summary = computed(() => {
  if (!model.value) return loadFault.value ? "Nothing to draw" : "Loading";
  const { triangles, spheres } = model.value.contents;
  const differing = frame.value?.differing;
  if (differing !== undefined) return counted(differing, "pixel differs", "pixels differ");
  const parts = [
    (triangles > 0 || spheres === 0) && counted(triangles, "triangle"),
    spheres > 0 && counted(spheres, "sphere"),
  ];
  return parts.filter(Boolean).join(", ");
});

/** Numbers that changed with each frame could not be read, and would cost a layout each. */
const TIMING_INTERVAL_MS = 250;
const timing = signal("");
let isTimingDue = false;

frame.subscribe(() => {
  if (isTimingDue) return;
  isTimingDue = true;
  setTimeout(() => {
    isTimingDue = false;
    if (!frame.value) return;
    const { width, height, ms } = frame.value;
    timing.value = `${width}×${height} in ${ms.toFixed(ms < 10 ? 1 : 0)} ms`;
  }, TIMING_INTERVAL_MS);
});

/** Whether work has gone on for a while with no picture to show for it. */
const PATIENCE_MS = 500;
const isSlow = signal(false);

effect(() => {
  void frame.value;
  isSlow.value = false;
  if (!activity.value) return;
  const timer = setTimeout(() => {
    isSlow.value = true;
  }, PATIENCE_MS);
  return () => clearTimeout(timer);
});

const slowActivity = computed(() => (isSlow.value ? activity.value : undefined));
const fault = computed(() => (activity.value ? undefined : drawFault.value?.message));

const advice = computed(() => {
  if (isTriangleScript.value) return "A dhrender script, drawn by the scanline renderer";
  if (canInspect.value) return "Drag to turn, or click a pixel to follow its ray";
  return "Drag to turn, Shift-drag to move, scroll to zoom";
});

function Progress({ label, onCancel }: { label: string; onCancel(): void }) {
  return (
    <div class="progress">
      {label}…
      <button type="button" onClick={onCancel}>
        Cancel
      </button>
    </div>
  );
}

function cancelExports() {
  for (const lane of exporters.value) lane.stop();
}

function Work() {
  return (
    <div class="work">
      {fault.value && (
        <p class="fault" role="alert">
          {fault.value}
        </p>
      )}
      {slowActivity.value && <Progress label={slowActivity.value} onCancel={cancelDrawing} />}
      {exporters.value.length > 0 && <Progress label="Exporting" onCancel={cancelExports} />}
    </div>
  );
}

export function Readout() {
  return (
    <div class="readout">
      <Work />
      <p role="status">{summary}</p>
      <p class="hint">{timing}</p>
      <p class="hint advice">{advice}</p>
    </div>
  );
}
