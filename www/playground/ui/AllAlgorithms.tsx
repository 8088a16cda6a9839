import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { CATALOG } from "../../shared/catalog.ts";
import { type AlgorithmInfo, overlayPixels } from "../../shared/engine.ts";
import { type Surface, useSurface } from "../../shared/surface.ts";
import { counted } from "../../shared/words.ts";
import { drawGrid } from "../draw/grid.ts";
import { Pen } from "../draw/pen.ts";
import { chosen, isWhole, litBy } from "../model/pixels.ts";
import { shapes } from "../model/shape.ts";
import { state } from "../model/state.ts";
import { shapeFrame, Viewport } from "../model/viewport.ts";

function Card({ info }: { info: AlgorithmInfo }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const surface = useSignal<Surface>();
  const result = useComputed(() => {
    const { lists, problem } = litBy(info.id);
    return problem ? undefined : overlayPixels(chosen.value.lists, lists);
  });
  useSurface(canvas, surface);
  useSignalEffect(() => {
    const context = canvas.current?.getContext("2d", { alpha: false });
    if (!context || !surface.value) return;
    const frame = (isWhole.value ? undefined : state.frame.value) ?? shapeFrame.value;
    const pen = new Pen(context, new Viewport(surface.value, frame, state.yup.value));
    if (result.value) {
      pen.runs(result.value.both, "both");
      pen.runs(result.value.onlyB, "only-b");
      pen.hollowRuns(result.value.onlyA, "only-a");
    }
    drawGrid(context, pen.viewport, 0, false);
    for (const shape of shapes.value) pen.segment(shape, "segment", 1.25);
  });

  const isChosen = state.algorithm.value === info.id;
  const differing = result.value && result.value.onlyA.count + result.value.onlyB.count;
  const verdict = differing === undefined ? "too long" : counted(differing, "differs", "differ");
  return (
    <button
      type="button"
      class="card"
      aria-pressed={isChosen}
      title={info.summary}
      onClick={() => {
        state.algorithm.value = info.id;
      }}
    >
      <canvas ref={canvas} />
      <span class="card-name">{info.name}</span>
      <span class={differing ? "card-differs" : "hint"}>{isChosen ? "chosen" : verdict}</span>
    </button>
  );
}

/** Every algorithm on the same line, each against the chosen one. */
export function AllAlgorithms() {
  return (
    <section class="drawer cards" aria-label="All algorithms">
      {CATALOG.map((info) => (
        <Card key={info.id} info={info} />
      ))}
      <p class="hint">Filled: lit only there. Hollow: lit only by the chosen one.</p>
    </section>
  );
}
