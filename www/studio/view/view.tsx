import { useComputed, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { useSurface } from "../../shared/surface.ts";
import { activity } from "../render/drawing.ts";
import { frame, inspect, pictureSize, surface } from "../render/shown.ts";
import { state } from "../state.ts";
import { pointerHandlers } from "./gestures.ts";
import { Marker } from "./inspector.tsx";
import { keyHandlers } from "./keys.ts";
import { Splitter } from "./splitter.tsx";

/** How large the canvas is on the screen, in device pixels, and where it starts. */
function placement({ width, height }: { width: number; height: number }, hasCamera: boolean) {
  const room = surface.value ?? { width, height };
  if (hasCamera) {
    const [columns, rows] = pictureSize.value;
    return [0, 0, columns * state.pixel.value, rows * state.pixel.value];
  }
  // A triangle script has its own size: enlarged by a whole factor, or shrunk to fit.
  const fit = Math.min(room.width / width, room.height / height);
  const scale = Math.floor(fit) || fit;
  const margin = (space: number, side: number) => Math.floor((space - side * scale) / 2);
  return [margin(room.width, width), margin(room.height, height), width * scale, height * scale];
}

function inspectAt({ offsetX, offsetY }: PointerEvent) {
  const scale = (surface.value?.ratio ?? 1) / state.pixel.value;
  const index = (offset: number) => Math.max(0, Math.floor(offset * scale));
  inspect([index(offsetX), index(offsetY)]);
}

export function View() {
  const area = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  useSurface(area, surface);

  useSignalEffect(() => {
    const [element, drawn] = [canvas.current, frame.value];
    if (!element || !drawn) return;
    const { width, height, bitmap } = drawn;
    if (element.width !== width || element.height !== height)
      Object.assign(element, { width, height });
    element.getContext("bitmaprenderer")?.transferFromImageBitmap(bitmap);
  });

  const style = useComputed(() => {
    const drawn = frame.value;
    if (!drawn) return "";
    const [left, top, width = 0, height] = placement(drawn, drawn.camera !== undefined);
    const css = (pixels = 0) => `${pixels / (surface.value?.ratio ?? 1)}px`;
    const rendering = width < drawn.width ? "auto" : "pixelated";
    return `left:${css(left)};top:${css(top)};width:${css(width)};height:${css(height)};image-rendering:${rendering}`;
  });
  const isBusy = useComputed(() => activity.value !== undefined);
  const isFixed = useComputed(() => frame.value !== undefined && !frame.value.camera);

  return (
    <div class="viewport">
      <div
        class={isFixed.value ? "view fixed" : "view"}
        ref={area}
        role="application"
        aria-label="3D view"
        aria-description="Arrows turn, W A S D Q E fly, plus and minus zoom, Home resets."
        aria-busy={isBusy}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the view is steered by keys
        tabIndex={0}
        {...keyHandlers}
        {...pointerHandlers(inspectAt)}
      >
        <canvas ref={canvas} style={style} />
      </div>
      <Marker />
      {!isFixed.value && <Splitter />}
    </div>
  );
}
