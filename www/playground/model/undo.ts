import { computed, signal } from "@preact/signals";
import { fragment, restore } from "./state.ts";

const DEPTH = 200;
/** Edits of one kind that come this close together, such as keystrokes, undo as one. */
const PAUSE_MS = 1000;

const past = signal<string[]>([]);
const future = signal<string[]>([]);
let lastEdit = { kind: "", time: 0 };

export const canUndo = computed(() => past.value.length > 0);
export const canRedo = computed(() => future.value.length > 0);

/** Call it before an edit that Undo should take back. */
export function remember(kind?: string) {
  const continues = kind === lastEdit.kind && performance.now() - lastEdit.time < PAUSE_MS;
  lastEdit = { kind: kind ?? "", time: performance.now() };
  if (continues) return;
  past.value = [...past.value.slice(-DEPTH), fragment.value];
  future.value = [];
}

/** `edit`, made undoable. */
export function undoable<A extends unknown[]>(edit: (...args: A) => void, kind?: string) {
  return (...args: A) => {
    remember(kind);
    edit(...args);
  };
}

function travel(from: typeof past, to: typeof past) {
  const target = from.value.at(-1);
  if (target === undefined) return;
  from.value = from.value.slice(0, -1);
  to.value = [...to.value, fragment.value];
  lastEdit.kind = "";
  restore(target);
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

addEventListener("keydown", (event) => {
  const typing =
    event.target instanceof Element && event.target.matches("textarea, input:not([type])");
  if (typing || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
  event.preventDefault();
  (event.shiftKey ? redo : undo)();
});
