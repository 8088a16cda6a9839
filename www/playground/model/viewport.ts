import { computed, signal } from "@preact/signals";
import type { Rect } from "../../shared/engine.ts";
import type { Surface } from "../../shared/surface.ts";
import { points } from "./shape.ts";
import { type Frame, type Point, state } from "./state.ts";

/** The size of a grid pixel, in CSS pixels. */
const ZOOM = { min: 2, max: 2048 };
/** A shape larger than this is not shown whole, but from its start. */
const MAX_FRAMED = 400;
/** Keeps the window within the range of an Int32Array. */
const MAX_CENTRE = 2 ** 31 - 4096;

const clamp = (value: number, min: number, max: number) => Math.min(max, Math.max(min, value));

/** How the grid lies on a canvas. Cells are whole device pixels, which keeps every line crisp. */
export class Viewport {
  readonly cell: number;
  /** The grid pixels that are in view. */
  readonly window: Rect;
  private readonly origin: Point;
  private readonly down: number;

  constructor(
    readonly surface: Surface,
    [x, y, width, height]: Frame,
    readonly yUp: boolean,
  ) {
    const fit = Math.min(surface.width / width, surface.height / height);
    this.cell = Math.round(
      clamp(Math.floor(fit), ZOOM.min * surface.ratio, ZOOM.max * surface.ratio),
    );
    this.down = yUp ? -this.cell : this.cell;
    this.origin = [
      Math.round(surface.width / 2 - clamp(x, -MAX_CENTRE, MAX_CENTRE) * this.cell),
      Math.round(surface.height / 2 - clamp(y, -MAX_CENTRE, MAX_CENTRE) * this.down),
    ];
    this.window = boundsOf([this.toGrid([0, 0]), this.toGrid([surface.width, surface.height])], 0);
  }

  /** The size of a grid pixel in CSS pixels. */
  get zoom() {
    return this.cell / this.surface.ratio;
  }

  toCanvas([x, y]: Point): Point {
    return [this.origin[0] + x * this.cell, this.origin[1] + y * this.down];
  }

  toGrid([x, y]: Point): Point {
    return [(x - this.origin[0]) / this.cell, (y - this.origin[1]) / this.down];
  }

  /** The top left corner, on the canvas, of a grid pixel. */
  corner(x: number, y: number): Point {
    return this.toCanvas([x, this.yUp ? y + 1 : y]);
  }

  shows(point: Point): boolean {
    const [x, y] = this.toCanvas(point);
    return x >= 0 && y >= 0 && x <= this.surface.width && y <= this.surface.height;
  }
}

/** The pixels that hold the points, and `margin` more all round. */
export function boundsOf(corners: readonly Point[], margin: number): Rect {
  const xs = corners.map(([x]) => Math.floor(x));
  const ys = corners.map(([, y]) => Math.floor(y));
  const edge = (value: number) => clamp(value, -(2 ** 31), 2 ** 31);
  return {
    left: edge(Math.min(...xs) - margin),
    top: edge(Math.min(...ys) - margin),
    right: edge(Math.max(...xs) + 1 + margin),
    bottom: edge(Math.max(...ys) + 1 + margin),
  };
}

export const longerSide = ({ left, top, right, bottom }: Rect) =>
  Math.max(right - left, bottom - top);

/** A frame round the whole shape. */
export const shapeFrame = computed((): Frame => {
  const bounds = boundsOf(points.value, 0);
  const [x = 0, y = 0] = points.value[0] ?? [];
  if (longerSide(bounds) > MAX_FRAMED) return [x, y, 32, 24];
  const { left, top, right, bottom } = bounds;
  const padded = (side: number) => Math.max(5, Math.ceil(side * 1.1 + 2));
  return [(left + right) / 2, (top + bottom) / 2, padded(right - left), padded(bottom - top)];
});

const frame = computed(() => state.frame.value ?? shapeFrame.value);

export const surface = signal<Surface>();

export const viewport = computed(
  () =>
    new Viewport(surface.value ?? { width: 1, height: 1, ratio: 1 }, frame.value, state.yup.value),
);

/** Stops the view from following the shape, as it must not during a drag. */
export function holdFrame() {
  state.frame.value = frame.value;
}

/** Frames the whole shape if part of it is out of view. */
export function revealShape() {
  if (!points.value.every((point) => viewport.value.shows(point))) state.frame.value = undefined;
}

/** Zooms by `factor`, and moves what was at canvas position `from` to `to`. */
export function moveView(from: Point, to: Point, factor: number) {
  const before = viewport.value;
  const [, , width, height] = frame.value;
  const { surface: canvas, yUp } = before;
  const fit = Math.min(canvas.width / width, canvas.height / height) / canvas.ratio;
  const shrink = fit / clamp(clamp(fit, ZOOM.min, ZOOM.max) * factor, ZOOM.min, ZOOM.max);
  const size = [width, height].map((side) => Number((side * shrink).toPrecision(5))) as [
    number,
    number,
  ];

  const [x, y] = before.toGrid(from);
  const [offsetX, offsetY] = new Viewport(canvas, [0, 0, ...size], yUp).toGrid(to);
  const centre = (value: number) => Number(clamp(value, -MAX_CENTRE, MAX_CENTRE).toFixed(4));
  state.frame.value = [centre(x - offsetX), centre(y - offsetY), ...size];
}

/** Zooms about the middle of the canvas, and pans by a distance in CSS pixels. */
export function stepView(factor: number, [dx, dy]: Point = [0, 0]) {
  const { width, height, ratio } = viewport.value.surface;
  moveView([width / 2 + dx * ratio, height / 2 + dy * ratio], [width / 2, height / 2], factor);
}
