import { batch, signal } from "@preact/signals";
import { move, zoom } from "./moves.ts";

export type DragAction = "turn" | "roll" | "move";

/** What a plain drag does, for those who have no right button or Shift key. */
export const dragAction = signal<DragAction>("turn");

const PIXELS_PER_RADIAN = 250;
/** A press that strays less than this is a click. */
const CLICK_PIXELS = 4;
const ZOOM_PER_NOTCH = 1.1;

interface Press {
  x: number;
  y: number;
  isDrag: boolean;
}

const presses = new Map<number, Press>();

function drag(action: DragAction, dx: number, dy: number, side: number) {
  const [across, down] = [dx / PIXELS_PER_RADIAN, dy / PIXELS_PER_RADIAN];
  if (action === "move") move({ pan: [dx / side, dy / side] });
  else move({ turn: action === "turn" ? [down, -across, 0] : [0, 0, across] });
}

/** Two fingers move, zoom and roll at once. One of them went from `from` to `to`. */
function pinch(other: Press, from: Press, to: Press, side: number) {
  const length = ({ x, y }: Press) => Math.hypot(x - other.x, y - other.y) || 1;
  const angle = ({ x, y }: Press) => Math.atan2(y - other.y, x - other.x);
  other.isDrag = true;
  batch(() => {
    drag("move", (to.x - from.x) / 2, (to.y - from.y) / 2, side);
    move({ turn: [0, 0, angle(to) - angle(from)] });
    zoom(length(to) / length(from));
  });
}

function actionOf({ buttons, shiftKey }: PointerEvent): DragAction {
  if (buttons & 2) return "roll";
  return shiftKey || buttons & 4 ? "move" : dragAction.value;
}

/** The view's pointer handlers. */
export function pointerHandlers(onClick: (event: PointerEvent) => void) {
  return {
    onPointerDown(event: PointerEvent) {
      (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
      presses.set(event.pointerId, { x: event.clientX, y: event.clientY, isDrag: false });
    },
    onPointerMove(event: PointerEvent) {
      const from = presses.get(event.pointerId);
      if (!from) return;
      const to = { x: event.clientX, y: event.clientY, isDrag: true };
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      if (!from.isDrag && Math.hypot(dx, dy) < CLICK_PIXELS) return;
      presses.set(event.pointerId, to);
      const { clientWidth, clientHeight } = event.currentTarget as HTMLElement;
      const side = Math.max(clientWidth, clientHeight);
      const other = [...presses.values()].find((press) => press !== to);
      if (other) pinch(other, from, to, side);
      else drag(actionOf(event), dx, dy, side);
    },
    onPointerUp(event: PointerEvent) {
      const isClick = presses.get(event.pointerId)?.isDrag === false && presses.size === 1;
      if (isClick && event.button === 0) onClick(event);
    },
    onLostPointerCapture: (event: PointerEvent) => presses.delete(event.pointerId),
    onContextMenu: (event: Event) => event.preventDefault(),
    onWheel(event: WheelEvent) {
      event.preventDefault();
      const perNotch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3;
      // A pinch on a trackpad arrives as small steps with Control down.
      const notches = (-event.deltaY / perNotch) * (event.ctrlKey ? 8 : 1);
      zoom(ZOOM_PER_NOTCH ** Math.max(-3, Math.min(3, notches)));
    },
  };
}
