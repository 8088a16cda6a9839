import { computed, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { LissajousScene, Rect } from "../shared/engine.ts";
import { type Surface, useSurface } from "../shared/surface.ts";
import { frame } from "./frame.ts";
import {
  differences,
  holdDifference,
  inspection,
  MOST_MARKED,
  openDifference,
  type Pixel,
  pointed,
  RADIUS,
  snapped,
} from "./inspector.ts";

/** How near, in CSS pixels, a pointer must come for the magnifier to jump to a difference. */
const SNAP = { mouse: 5, touch: 14 };
/** The window's blank margin may be cut off, on both sides together, by this many pixels. */
const SPARE = 6;
/** How much of its panel a picture fills when it has to be shrunk. */
const SHRUNK_SHARE = 0.94;
const ARROWS: Record<string, Pixel> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const shownScene = computed(() => frame.value?.conditions.scene);
const shownWindow = computed(() => frame.value?.window);

/** Centres the picture, at the largest whole number of device pixels a pixel that shows it all. */
function placement(surface: Surface, { width, height }: LissajousScene, window: Rect) {
  const fit = Math.min(
    surface.width / (window.right - window.left - SPARE),
    surface.height / (window.bottom - window.top - SPARE),
  );
  const zoom = fit < 1 ? fit * SHRUNK_SHARE : Math.floor(fit);
  const css = (devicePixels: number) => `${devicePixels / surface.ratio}px`;
  return {
    left: css(Math.round((surface.width - width * zoom) / 2)),
    top: css(Math.round((surface.height - height * zoom) / 2)),
    width: css(width * zoom),
    height: css(height * zoom),
    // Shrunk without smoothing, a thin line would break into dots.
    imageRendering: zoom < 1 ? "auto" : "pixelated",
    "--pixel": css(zoom),
  };
}

function at([x, y]: Pixel) {
  return { "--x": x + 0.5, "--y": y + 0.5 };
}

/** A ring round each difference, since one pixel is easy to miss. */
export function Marks() {
  if (differences.value.length > MOST_MARKED) return null;
  return (
    <>
      {differences.value.map(([pixel, kind]) => (
        <i key={`${pixel}`} class={`mark ${kind}`} style={at(pixel)} />
      ))}
    </>
  );
}

function Reticle() {
  if (!inspection.value) return null;
  return <i class="reticle" style={{ ...at(inspection.value.pixel), "--span": 2 * RADIUS + 1 }} />;
}

function onKeyDown(event: KeyboardEvent) {
  const [move, from] = [ARROWS[event.key], inspection.peek()?.pixel];
  if (!move || !from || event.altKey || event.metaKey) return;
  event.preventDefault();
  const stride = event.shiftKey ? 10 : 1;
  pointed.value = [from[0] + move[0] * stride, from[1] + move[1] * stride];
}

const overDifference = computed(() => Boolean(pointed.value && inspection.value?.differs));

/** One of the three canvases, enlarged, with the pointer and keys that move the magnifier. */
export function Picture(props: {
  canvas: HTMLCanvasElement;
  label: string;
  children: ComponentChildren;
}) {
  const [box, sheet] = [useRef<HTMLButtonElement>(null), useRef<HTMLSpanElement>(null)];
  const surface = useSignal<Surface>();
  const touched = useRef(false);
  useSurface(box, surface);
  useLayoutEffect(() => {
    sheet.current?.prepend(props.canvas);
    return () => props.canvas.remove();
  }, [props.canvas]);

  const [scene, window] = [shownScene.value, shownWindow.value];
  function point({ clientX, clientY, pointerType }: PointerEvent) {
    if (!scene || !sheet.current) return;
    const { left, top, width } = sheet.current.getBoundingClientRect();
    const size = width / scene.width;
    const pixel: Pixel = [Math.floor((clientX - left) / size), Math.floor((clientY - top) / size)];
    touched.current = pointerType === "touch";
    pointed.value = snapped(pixel, SNAP[touched.current ? "touch" : "mouse"] / size);
  }

  return (
    <button
      ref={box}
      type="button"
      class={overDifference.value ? "picture over-difference" : "picture"}
      aria-label={`${props.label}. Arrow keys move the magnifier; Enter opens a differing pixel.`}
      onPointerDown={point}
      onPointerMove={point}
      onPointerLeave={({ pointerType }) => {
        if (pointerType === "mouse") pointed.value = undefined;
      }}
      // A finger hides what it points at, so a tap explains, and the explanation has the link.
      onClick={({ detail }) => (touched.current && detail ? holdDifference() : openDifference())}
      onKeyDown={onKeyDown}
    >
      <span
        ref={sheet}
        class="sheet"
        style={surface.value && scene && window && placement(surface.value, scene, window)}
      >
        {props.children}
        <Reticle />
      </span>
    </button>
  );
}
