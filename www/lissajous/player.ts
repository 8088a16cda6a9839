import { batch, effect, signal } from "@preact/signals";
import { drawFrame, frame, order, phase } from "./frame.ts";
import { state } from "./state.ts";

/** At normal speed the fastest point of the default curve moves three pixels a second. */
const RADIANS_PER_SECOND = 0.06;
const STEP_SECONDS = 1 / 60;
/** A longer wait, as in a hidden tab, does not make the curve jump. */
const LONGEST_STEP_SECONDS = 0.25;

/** Whether it is playing only until a frame has a difference. */
export const seeking = signal(false);

/** In 0 to 2π, and short enough for a link to give back exactly the same frame. */
export function wrapped(delta: number): number {
  const turns = Math.floor(delta / (2 * Math.PI));
  return Math.round((delta - turns * 2 * Math.PI) * 1e6) / 1e6;
}

function phaseAfter(seconds: number): number {
  return wrapped(phase.peek() + seconds * RADIANS_PER_SECOND * state.speed.peek());
}

export function pauseAt(delta = phase.peek()) {
  batch(() => {
    state.delta.value = delta;
    state.paused.value = true;
    seeking.value = false;
  });
}

export function play() {
  state.paused.value = false;
}

export function step() {
  pauseAt(phaseAfter(STEP_SECONDS));
}

export function playUntilDifference() {
  seeking.value = true;
  play();
}

let running = false;

/** Draws until the screen shows what is asked for and nothing moves. */
async function run() {
  running = true;
  let [drawn, before]: [unknown, number?] = [undefined];
  while (drawn !== order.peek() || !state.paused.peek()) {
    const now = await new Promise<number>(requestAnimationFrame);
    if (!state.paused.peek() && frame.peek()) {
      const seconds = before === undefined ? STEP_SECONDS : (now - before) / 1000;
      phase.value = phaseAfter(Math.min(seconds, LONGEST_STEP_SECONDS));
    }
    before = now;
    const wanted = order.peek();
    await drawFrame(wanted);
    drawn = wanted;
    if (seeking.peek() && frame.peek()?.differing) pauseAt(wanted.delta);
  }
  running = false;
}

// The address holds the δ at which it last stood still, so that playing does not rewrite it.
effect(() => {
  void state.paused.value;
  phase.value = state.delta.value;
});

effect(() => {
  void [order.value, state.paused.value];
  if (!running) run();
});
