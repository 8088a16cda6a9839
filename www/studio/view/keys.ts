import { batch } from "@preact/signals";
import { exportView } from "../render/exporting.ts";
import { inspect, inspectMiddle } from "../render/shown.ts";
import { reload } from "../script/files.ts";
import { state } from "../state.ts";
import { level, move, resetView, zoom } from "./moves.ts";

export interface Motion {
  key: string;
  label: string;
  /** Moves for this many seconds. */
  apply(seconds: number): void;
}

const motion = (key: string, label: string, apply: Motion["apply"]) => ({ key, label, apply });

/** What held keys do, in pairs of opposites. Each is also a button. */
export const MOTIONS = {
  Turn: [
    motion("←", "Turn left", (t) => move({ turn: [0, t, 0] })),
    motion("→", "Turn right", (t) => move({ turn: [0, -t, 0] })),
    motion("↑", "Turn up", (t) => move({ turn: [-t, 0, 0] })),
    motion("↓", "Turn down", (t) => move({ turn: [t, 0, 0] })),
    motion("Z", "Roll left", (t) => move({ turn: [0, 0, -t] })),
    motion("X", "Roll right", (t) => move({ turn: [0, 0, t] })),
  ],
  Fly: [
    motion("A", "Fly left", (t) => move({ pan: [t / 2, 0] })),
    motion("D", "Fly right", (t) => move({ pan: [-t / 2, 0] })),
    motion("Q", "Fly up", (t) => move({ pan: [0, t / 2] })),
    motion("E", "Fly down", (t) => move({ pan: [0, -t / 2] })),
    motion("W", "Fly forward", (t) => move({ advance: t * 0.7 })),
    motion("S", "Fly back", (t) => move({ advance: -t * 0.7 })),
  ],
};

const KEY_MOTIONS = [
  ...Object.values(MOTIONS).flat(),
  motion("+", "Zoom in", (t) => zoom(3 ** t)),
  motion("-", "Zoom out", (t) => zoom(3 ** -t)),
];

const KEY_NAMES: Record<string, string> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  "=": "+",
};

const ACTIONS: Record<string, () => void> = {
  O() {
    state.pivot.value = state.pivot.value === "orbit" ? "free" : "orbit";
  },
  B() {
    // Culling shows only in wire mode.
    state.mode.value = "wire";
    state.cull.value = !state.cull.value;
  },
  R() {
    state.mode.value = state.mode.value === "hidden" ? "wire" : "hidden";
  },
  T: reload,
  L: level,
  I: inspectMiddle,
  ESCAPE: inspect,
  HOME: resetView,
  " ": () => exportView("bmp"),
};

/** How far a tap moves, and the most that one frame does, in seconds. */
export const TAP_SECONDS = 0.05;

/** By the key or pointer that holds each. */
const held = new Map<string | number, Motion>();
let isMoving = false;

export function hold(holder: string | number, pressed: Motion) {
  held.set(holder, pressed);
  pressed.apply(TAP_SECONDS / 3);
  if (isMoving) return;
  isMoving = true;
  let last = performance.now();
  requestAnimationFrame(function step() {
    const now = performance.now();
    const seconds = Math.min((now - last) / 1000, TAP_SECONDS);
    last = now;
    batch(() => {
      for (const { apply } of held.values()) apply(seconds);
    });
    isMoving = held.size > 0;
    if (isMoving) requestAnimationFrame(step);
  });
}

export function release(holder: string | number) {
  held.delete(holder);
}

/** The view's keyboard handlers. */
export const keyHandlers = {
  onKeyDown(event: KeyboardEvent) {
    // No key-up arrives for a key that is let go while Command is down.
    if (event.ctrlKey || event.metaKey || event.altKey) return held.clear();
    const key = KEY_NAMES[event.key] ?? event.key.toUpperCase();
    const [pressed, action] = [KEY_MOTIONS.find((each) => each.key === key), ACTIONS[key]];
    if (!pressed && !action) return;
    event.preventDefault();
    if (event.repeat) return;
    if (pressed) hold(event.code, pressed);
    else batch(() => action?.());
  },
  onKeyUp: (event: KeyboardEvent) => release(event.code),
  onBlur: () => held.clear(),
};
