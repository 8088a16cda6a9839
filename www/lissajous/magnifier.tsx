import { useSignal, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { LitBy } from "../shared/engine.ts";
import { themed } from "../shared/palette.ts";
import { type Surface, useSurface } from "../shared/surface.ts";
import { flatContext } from "./frame.ts";
import { type Inspection, inspection, RADIUS } from "./inspector.ts";

export type Side = "gpu" | "cpu" | "diff";

const SPAN = 2 * RADIUS + 1;
/** With more segments than this in view, their ends would hide the line. */
const MOST_DOTTED = 30;

const FILLS: Record<Side, Partial<Record<LitBy, string>>> = {
  gpu: { gpuOnly: "only-b", both: "only-b" },
  cpu: { cpuOnly: "only-a", both: "only-a" },
  diff: { cpuOnly: "only-a", gpuOnly: "only-b", both: "both" },
};

/** A canvas cut into cells of a whole number of device pixels. */
interface Grid {
  context: CanvasRenderingContext2D;
  cell: number;
  /** The width of a thin line. */
  hair: number;
}

function drawPixels({ context, cell, hair }: Grid, side: Side, patch: LitBy[]) {
  for (const [index, litBy] of patch.entries()) {
    const fill = FILLS[side][litBy];
    if (!fill) continue;
    const [x, y] = [(index % SPAN) * cell, Math.floor(index / SPAN) * cell];
    context.fillStyle = themed(fill);
    context.fillRect(x, y, cell, cell);
    if (side !== "diff" || litBy === "both") continue;

    // The shapes of the legend, so that colour is not the only signal.
    const radius = cell * 0.3;
    context.beginPath();
    if (litBy === "cpuOnly") context.arc(x + cell / 2, y + cell / 2, radius, 0, 2 * Math.PI);
    else context.rect(x + cell / 2 - radius, y + cell / 2 - radius, 2 * radius, 2 * radius);
    context.strokeStyle = "white";
    context.lineWidth = 1.5 * hair;
    context.stroke();
  }
}

function drawRules({ context, cell, hair }: Grid) {
  context.fillStyle = themed("grid-line");
  for (let line = 1; line < SPAN; line++) {
    context.fillRect(line * cell, 0, 1, SPAN * cell);
    context.fillRect(0, line * cell, SPAN * cell, 1);
  }
  context.strokeStyle = themed("ink");
  context.lineWidth = 2 * hair;
  context.strokeRect(RADIUS * cell, RADIUS * cell, cell + 1, cell + 1);
}

function drawSegments({ context, cell, hair }: Grid, { pixel, segments }: Inspection) {
  const place = (index: number): [number, number] => [
    ((segments[index] as number) - pixel[0] + RADIUS) * cell,
    ((segments[index + 1] as number) - pixel[1] + RADIUS) * cell,
  ];
  const [lines, ends] = [new Path2D(), new Path2D()];
  for (let index = 0; index < segments.length; index += 4) {
    const [from, to] = [place(index), place(index + 2)];
    lines.moveTo(...from);
    lines.lineTo(...to);
    if (segments.length > 4 * MOST_DOTTED) continue;
    for (const end of [from, to]) {
      ends.moveTo(...end);
      ends.arc(...end, 2.5 * hair, 0, 2 * Math.PI);
    }
  }
  context.strokeStyle = context.fillStyle = themed("segment");
  context.lineWidth = 1.5 * hair;
  context.stroke(lines);
  context.fill(ends);
}

/** The pixels round the one in focus, under the ideal lines. */
export function Magnifier({ side }: { side: Side }) {
  const [box, canvas] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null)];
  const surface = useSignal<Surface>();
  useSurface(box, surface);
  useSignalEffect(() => {
    const context = canvas.current && flatContext(canvas.current);
    if (!context || !surface.value || !inspection.value) return;
    const { width, height, ratio } = surface.value;
    const cell = Math.max(1, Math.floor(Math.min(width, height) / SPAN));
    const size = cell * SPAN;
    if (context.canvas.width !== size) Object.assign(context.canvas, { width: size, height: size });
    context.canvas.style.width = `${size / ratio}px`;
    context.clearRect(0, 0, size, size);

    const grid = { context, cell, hair: Math.max(1, Math.floor(ratio)) };
    drawPixels(grid, side, inspection.value.patch);
    drawRules(grid);
    drawSegments(grid, inspection.value);
  });
  return (
    <div class="magnifier" ref={box} aria-hidden="true">
      <canvas ref={canvas} />
    </div>
  );
}
