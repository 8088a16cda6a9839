import { batch, computed } from "@preact/signals";
import { COORDINATE, FIELDS, MAX_POLYLINE_POINTS, type Point, state } from "./state.ts";

/** x, y, x, y, … as points. */
export function paired(flat: ArrayLike<number>): Point[] {
  return Array.from({ length: flat.length / 2 }, (_, i) => [
    flat[2 * i] ?? 0,
    flat[2 * i + 1] ?? 0,
  ]);
}

export const isTriangles = computed(() => state.mode.value === "triangles");

/** The points that can be dragged in the current mode. */
export const points = computed((): Point[] => {
  if (state.mode.value === "line") return [state.from.value, state.to.value];
  return paired(isTriangles.value ? state.vertices.value : state.points.value);
});

/** Each segment or triangle, as indices into `points`. */
export const pieces = computed((): number[][] => {
  const count = points.value.length;
  if (!isTriangles.value) return Array.from({ length: count - 1 }, (_, i) => [i, i + 1]);
  const firsts = count === 3 ? [0] : [0, count - 3];
  return firsts.map((first) => [first, first + 1, first + 2]);
});

/** Each segment or triangle, as x, y, x, y, …. */
export const shapes = computed(() =>
  pieces.value.map((piece) => piece.flatMap((index) => points.value[index] ?? [])),
);

/** The sides of the pieces, as x0, y0, x1, y1. */
export function sidesOf(shape: readonly number[]): number[][] {
  if (shape.length === 4) return [[...shape]];
  const ring = [...shape, ...shape.slice(0, 2)];
  return [0, 2, 4].map((start) => ring.slice(start, start + 4));
}

export function pointName(index: number): string {
  if (isTriangles.value) return "ABCDEF".charAt(index);
  if (index === 0) return "Start";
  return index === points.value.length - 1 ? "End" : `Point ${index + 1}`;
}

/** Trims the float noise of adding decimals, keeping every multiple of 1/256. */
function tidy(value: number): number {
  return Math.min(COORDINATE.max, Math.max(COORDINATE.min, Number(value.toFixed(8))));
}

export function setPoints(next: readonly Point[]) {
  const [from, to] = next;
  if (state.mode.value !== "line") {
    (isTriangles.value ? state.vertices : state.points).value = next.flat();
  } else if (from && to) {
    batch(() => {
      state.from.value = from;
      state.to.value = to;
    });
  }
}

/** Moves the points at `indices` from where they are in `origin`, snapping if that is on. */
export function movePoints(
  origin: readonly Point[],
  indices: readonly number[],
  [dx, dy]: Point,
  decimals = 8,
) {
  const place = (value: number) =>
    tidy(state.snap.value ? Math.floor(value) + 0.5 : Number(value.toFixed(decimals)));
  setPoints(
    origin.map(([x, y], index) =>
      indices.includes(index) ? [place(x + dx), place(y + dy)] : [x, y],
    ),
  );
}

export function setSnap(on: boolean) {
  state.snap.value = on;
  if (on) movePoints(points.value, [...points.value.keys()], [0, 0]);
}

export function reversePoints() {
  setPoints(points.value.toReversed());
}

export const canAddPoint = computed(
  () => state.mode.value === "polyline" && points.value.length < MAX_POLYLINE_POINTS,
);

export function addPoint(point: Point, at = points.value.length) {
  if (canAddPoint.value) movePoints(points.value.toSpliced(at, 0, point), [at], [0, 0], 2);
}

export function removePoint(index: number) {
  if (state.mode.value === "polyline" && points.value.length > 2)
    setPoints(points.value.toSpliced(index, 1));
}

export function resetShape() {
  batch(() => {
    if (state.mode.value === "line") setPoints([FIELDS.from.initial, FIELDS.to.initial]);
    else setPoints(paired(isTriangles.value ? FIELDS.vertices.initial : FIELDS.points.initial));
    if (isTriangles.value) state.depths.value = FIELDS.depths.initial;
    state.frame.value = undefined;
    state.why.value = undefined;
  });
}
