import { bits } from "../model/rules.ts";
import { movePoints, points, removePoint } from "../model/shape.ts";
import { type Point, state } from "../model/state.ts";
import { remember } from "../model/undo.ts";
import { holdFrame, revealShape, stepView, viewport } from "../model/viewport.ts";
import { hovered } from "../model/why.ts";

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ZOOMS: Record<string, number> = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };
const PAN = 60;

const onGrid = ([dx, dy]: Point, distance: number): Point => [
  dx * distance,
  dy * distance * (state.yup.value ? -1 : 1),
];

function nudgeDistance({ shiftKey, altKey }: KeyboardEvent): number {
  if (shiftKey || state.snap.value) return 1;
  return 2 ** -(altKey ? bits.value : Math.min(4, bits.value));
}

/** Keys for a focused handle, which stands for the points at `indices`. */
export function nudge(event: KeyboardEvent, indices: number[]) {
  const [arrow, [only, second]] = [ARROWS[event.key], indices];
  if (arrow) {
    event.preventDefault();
    remember(`nudge ${indices}`);
    holdFrame();
    movePoints(points.value, indices, onGrid(arrow, nudgeDistance(event)));
    if (!indices.some((index) => viewport.value.shows(points.value[index] ?? [0, 0])))
      revealShape();
  } else if (
    event.key === "Delete" &&
    state.mode.value === "polyline" &&
    only !== undefined &&
    second === undefined
  ) {
    remember();
    removePoint(only);
  }
}

/** Keys for the focused grid: arrows choose a pixel to ask about, and with Shift they pan. */
export function explore(event: KeyboardEvent) {
  const [arrow, zoom] = [ARROWS[event.key], ZOOMS[event.key]];
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Escape") state.why.value = undefined;
  if (zoom) stepView(zoom);
  if (!arrow) return;
  event.preventDefault();
  if (event.shiftKey) return stepView(1, [arrow[0] * PAN, arrow[1] * PAN]);
  const { left, top, right, bottom } = viewport.value.window;
  const [x, y] = state.why.value ?? points.value[0] ?? [0, 0];
  const [dx, dy] = onGrid(arrow, state.why.value ? 1 : 0);
  const within = (value: number, from: number, to: number) =>
    Math.min(to - 1, Math.max(from, Math.floor(value)));
  hovered.value = undefined;
  state.why.value = [within(x + dx, left, right), within(y + dy, top, bottom)];
}
