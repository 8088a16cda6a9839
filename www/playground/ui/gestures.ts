import {
  addPoint,
  isTriangles,
  movePoints,
  pieces,
  points,
  removePoint,
  shapes,
  sidesOf,
} from "../model/shape.ts";
import { type Point, state } from "../model/state.ts";
import { remember } from "../model/undo.ts";
import { holdFrame, moveView, viewport } from "../model/viewport.ts";
import { hovered } from "../model/why.ts";

/** How near, in CSS pixels, a pointer must come to take hold. */
const REACH = { mouse: 13, touch: 24 };
/** A press that moves less than this is a click. */
const SLOP = 3;

interface Press {
  start: Point;
  origin: Point[];
  /** The points being dragged. With none, the view is. */
  held: number[];
  moved: boolean;
}

const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const midway = (a: Point, b: Point): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

function pixelAt(position: Point): Point {
  const [x, y] = viewport.value.toGrid(position);
  return [Math.floor(x), Math.floor(y)];
}

function pointNear(position: Point, reach: number): number | undefined {
  const distances = points.value.map((point) => distance(viewport.value.toCanvas(point), position));
  const least = Math.min(...distances);
  return least <= reach ? distances.lastIndexOf(least) : undefined;
}

/** The index of a segment or triangle whose outline passes near. */
function pieceNear(position: Point, reach: number): number | undefined {
  const [x, y] = viewport.value.toGrid(position);
  const index = shapes.value.findIndex((shape) =>
    sidesOf(shape).some(([x0 = 0, y0 = 0, x1 = 0, y1 = 0]) => {
      const [dx, dy] = [x1 - x0, y1 - y0];
      const along = Math.min(1, Math.max(0, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy)));
      return (
        distance([x0 + along * dx, y0 + along * dy], [x, y]) * viewport.value.cell <= reach * 0.6
      );
    }),
  );
  return index < 0 ? undefined : index;
}

function heldAt(position: Point, reach: number): number[] {
  const point = pointNear(position, reach);
  if (point !== undefined) return [point];
  const piece = pieceNear(position, reach);
  if (piece === undefined) return [];
  return isTriangles.value ? (pieces.value[piece] ?? []) : [...points.value.keys()];
}

/** Dragging, panning, pinching, wheeling and pointing, until `signal` is aborted. */
export function attachGestures(element: HTMLElement, signal: AbortSignal) {
  const pointers = new Map<number, Point>();
  let press: Press | undefined;

  const on = <K extends keyof HTMLElementEventMap>(
    type: K,
    handle: (event: HTMLElementEventMap[K]) => void,
  ) => element.addEventListener(type, handle, { signal, passive: false });

  function positionOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = element.getBoundingClientRect();
    return [(clientX - left) * devicePixelRatio, (clientY - top) * devicePixelRatio];
  }

  const reachOf = (event: MouseEvent) =>
    ((event as PointerEvent).pointerType === "touch" ? REACH.touch : REACH.mouse) *
    devicePixelRatio;

  function drag(current: Press, from: Point, to: Point) {
    if (!current.moved && distance(current.start, to) < SLOP * devicePixelRatio) return;
    if (!current.moved && current.held.length > 0) {
      remember();
      holdFrame();
    }
    const previous = current.moved ? from : current.start;
    current.moved = true;
    hovered.value = undefined;
    if (current.held.length === 0) return moveView(previous, to, 1);
    const [start, end] = [viewport.value.toGrid(current.start), viewport.value.toGrid(to)];
    const decimals = Math.max(1, Math.ceil(Math.log10(viewport.value.zoom)));
    movePoints(current.origin, current.held, [end[0] - start[0], end[1] - start[1]], decimals);
  }

  on("pointerdown", (event) => {
    if (event.button > 1) return;
    const start = positionOf(event);
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, start);
    const held = event.button === 0 ? heldAt(start, reachOf(event)) : [];
    press = pointers.size === 1 ? { start, origin: points.value, held, moved: false } : undefined;
    // What was last held takes the arrow keys.
    const handle =
      held.length === 0 ? "canvas" : `[data-handle="${held.length === 1 ? held[0] : "all"}"]`;
    element
      .querySelector<HTMLElement>(handle)
      ?.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
    event.preventDefault();
  });

  on("pointermove", (event) => {
    const [from, to] = [pointers.get(event.pointerId), positionOf(event)];
    if (!from) {
      element.style.cursor = heldAt(to, reachOf(event)).length > 0 ? "move" : "";
      if (String(hovered.value) !== String(pixelAt(to))) hovered.value = pixelAt(to);
      return;
    }
    const partner = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    pointers.set(event.pointerId, to);
    if (press) drag(press, from, to);
    else if (partner)
      moveView(
        midway(from, partner),
        midway(to, partner),
        distance(to, partner) / Math.max(1, distance(from, partner)),
      );
  });

  on("pointerup", (event) => {
    pointers.delete(event.pointerId);
    if (press && !press.moved) {
      const pixel = pixelAt(press.start);
      state.why.value = String(state.why.value) === String(pixel) ? undefined : pixel;
    }
    press = undefined;
  });

  on("pointercancel", (event) => {
    pointers.delete(event.pointerId);
    press = undefined;
  });

  on("pointerleave", () => {
    hovered.value = undefined;
  });

  on("dblclick", (event) => {
    if (state.mode.value !== "polyline") return;
    const position = positionOf(event);
    const [point, piece] = [
      pointNear(position, reachOf(event)),
      pieceNear(position, reachOf(event)),
    ];
    remember();
    holdFrame();
    if (point !== undefined) removePoint(point);
    else addPoint(viewport.value.toGrid(position), piece === undefined ? undefined : piece + 1);
  });

  on("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a touchpad arrives as a wheel with Ctrl, in much smaller steps.
    const position = positionOf(event);
    moveView(position, position, Math.exp(-pixels * (event.ctrlKey ? 0.008 : 0.002)));
  });
}
