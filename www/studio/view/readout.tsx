import { computed } from "@preact/signals";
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

const timing = computed(() => {
  if (!frame.value) return "";
  const { width, height, ms } = frame.value;
  return `${width}×${height} in ${ms.toFixed(ms < 10 ? 1 : 0)} ms`;
});

const advice = computed(() => {
  if (isTriangleScript.value) return "A dhrender script, drawn by the scanline renderer";
  if (canInspect.value) return "Drag to turn, or click a pixel to follow its ray";
  return "Drag to turn, Shift-drag to move, scroll to zoom";
});

/** It fades in only once the work has taken a while. */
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
  // The key restarts the fade for each picture, so that a steady run of frames shows nothing.
  const run = activity.value && frame.value;
  return (
    <div class="work">
      {drawFault.value && !activity.value && (
        <p class="fault" role="alert">
          {drawFault.value.message}
        </p>
      )}
      {activity.value && <Progress key={run} label={activity.value} onCancel={cancelDrawing} />}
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
