import { useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useSurface } from "../../shared/surface.ts";
import { visibleBits } from "../draw/grid.ts";
import { drawPicture } from "../draw/picture.ts";
import { bits, VERTEX_COLORS } from "../model/rules.ts";
import { isTriangles, pointName, points } from "../model/shape.ts";
import { type Point, state } from "../model/state.ts";
import { stepView, surface, viewport } from "../model/viewport.ts";
import { attachGestures } from "./gestures.ts";
import { explore, nudge } from "./keys.ts";

export const cssColor = (rgb = 0) => `#${rgb.toString(16).padStart(6, "0")}`;

/** Where a handle goes. One that is out of view waits just outside, so the keyboard can reach it. */
function placed(point: Point) {
  const { width, height, ratio } = viewport.value.surface;
  const [x, y] = viewport.value.toCanvas(point);
  const near = (value: number, side: number) =>
    Math.min(side / ratio + 30, Math.max(-30, value / ratio));
  return { translate: `${near(x, width)}px ${near(y, height)}px` };
}

function Handles() {
  const all = points.value;
  const mean = (axis: 0 | 1) => all.reduce((sum, point) => sum + point[axis], 0) / all.length;
  const kindOf = (index: number) => {
    if (isTriangles.value) return "vertex";
    return { 0: "start", [all.length - 1]: "end" }[index] ?? "joint";
  };
  return (
    <>
      {all.map((point, index) => (
        <button
          key={index}
          type="button"
          class={`handle ${kindOf(index)}`}
          data-handle={index}
          style={{ ...placed(point), "--vertex": cssColor(VERTEX_COLORS[index]) }}
          aria-label={`${pointName(index)}: move with the arrow keys`}
          onKeyDown={(event) => nudge(event, [index])}
        >
          {isTriangles.value && pointName(index)}
        </button>
      ))}
      <button
        type="button"
        class="handle whole"
        data-handle="all"
        style={placed([mean(0), mean(1)])}
        aria-label="Whole shape: move with the arrow keys"
        onKeyDown={(event) => nudge(event, [...all.keys()])}
      />
    </>
  );
}

function Scale() {
  const shown = visibleBits(viewport.value.zoom, bits.value);
  const more = shown < bits.value ? `zoom in for 1/${2 ** bits.value}` : "";
  const text = [shown > 0 ? `Fine lines: 1/${2 ** shown} pixel` : "", more]
    .filter(Boolean)
    .join("; ");
  return shown > 0 ? <span class="hint scale">{text}</span> : null;
}

export function Grid() {
  const area = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  useSurface(area, surface);
  useSignalEffect(() => {
    const context = canvas.current?.getContext("2d", { alpha: false });
    if (context && surface.value) drawPicture(context);
  });
  useLayoutEffect(() => {
    const unmounted = new AbortController();
    if (area.current) attachGestures(area.current, unmounted.signal);
    return () => unmounted.abort();
  }, []);

  return (
    <div class="grid">
      <div class="grid-area" ref={area}>
        <canvas
          ref={canvas}
          tabIndex={0}
          aria-label="Pixel grid. Arrow keys choose a pixel to explain, Shift and arrows pan, plus and minus zoom."
          onKeyDown={explore}
        />
        <Handles />
      </div>
      <div class="row zoom">
        <Scale />
        <button type="button" aria-label="Zoom out" onClick={() => stepView(1 / 1.5)}>
          −
        </button>
        <button type="button" aria-label="Zoom in" onClick={() => stepView(1.5)}>
          +
        </button>
        <button
          type="button"
          onClick={() => {
            state.frame.value = undefined;
          }}
        >
          Fit
        </button>
      </div>
    </div>
  );
}
