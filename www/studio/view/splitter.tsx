import { MODES, state } from "../state.ts";

const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -0.02,
  ArrowDown: -0.02,
  ArrowRight: 0.02,
  ArrowUp: 0.02,
  Home: -1,
  End: 1,
};

function setSplit(share: number) {
  state.split.value = Number(Math.min(1, Math.max(0, share)).toFixed(3));
}

function follow({ currentTarget, pointerId, clientX }: PointerEvent) {
  const handle = currentTarget as HTMLElement;
  const view = handle.parentElement?.getBoundingClientRect();
  if (view && handle.hasPointerCapture(pointerId)) setSplit((clientX - view.left) / view.width);
}

function nudge(event: KeyboardEvent) {
  const step = KEY_STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  setSplit(state.split.value + step);
}

/** The line between two modes. */
export function Splitter() {
  if (state.compare.value === "none" || state.diff.value) return null;
  const labelOf = (mode: string) => MODES.find(({ value }) => value === mode)?.label;
  return (
    <div
      class="splitter"
      style={{ left: `${state.split.value * 100}%` }}
      role="slider"
      aria-label="Split position"
      aria-valuenow={Math.round(state.split.value * 100)}
      tabIndex={0}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={follow}
      onKeyDown={nudge}
    >
      <span>{labelOf(state.mode.value)}</span>
      <span>{labelOf(state.compare.value)}</span>
    </div>
  );
}
