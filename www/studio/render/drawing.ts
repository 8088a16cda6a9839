import { batch, computed, effect, signal } from "@preact/signals";
import { shownModes } from "../options.ts";
import { source, takeCameraReset } from "../script/document.ts";
import { state } from "../state.ts";
import { faultIn, Lane, type Result } from "./lane.ts";
import { Pace } from "./pace.ts";
import {
  drawFault,
  frame,
  inspected,
  isTriangleScript,
  loadFault,
  model,
  report,
  request,
  surface,
} from "./shown.ts";
import { Task } from "./task.ts";
import type { Request, Source } from "./worker.ts";

// One worker follows the camera with drafts that are as coarse as they must be. If the full
// picture is slow, a second one refines it, so that the first stays free for the next move.

/** How long work that is no longer wanted may go on, as a new worker has to start from nothing. */
const GRACE_MS = 400;
/** How long the view must rest before it is refined. */
const REST_MS = 120;

const [front, back] = [new Lane(), new Lane()];
const [drafting, refining] = [new Task(update), new Task(refine)];
const pace = new Pace();
/** The passes that are still due for the picture on the screen. */
const passes = signal<Request[]>([]);
let tried: Source | undefined;
/** What is on the screen, or will be after the passes that are due. */
let settled: { source: Source; request: Request } | undefined;
let restTimer: ReturnType<typeof setTimeout> | undefined;

export const activity = computed(() => {
  if (drafting.busy.value) return "Drawing";
  return passes.value.length > 0 ? "Refining" : undefined;
});

async function load(wanted: Source) {
  tried = wanted;
  try {
    const loaded = await front.load(wanted);
    const [before, now] = [model.value, loaded].map((m) => JSON.stringify(m?.contents.camera));
    const cameraEdited = model.value?.source.name === wanted.name && before !== now;
    batch(() => {
      if (takeCameraReset(wanted) || cameraEdited) state.camera.value = undefined;
      model.value = { ...loaded, source: wanted };
      loadFault.value = undefined;
    });
  } catch (error) {
    const fault = faultIn(error);
    if (!fault) throw error;
    loadFault.value = { ...fault, source: wanted };
  }
}

async function draft(good: Source, full: Request, pixelRatio: number) {
  if (good === settled?.source && full === settled.request) return;
  const [first = full, ...later] = isTriangleScript.value
    ? []
    : pace.passes(full, good.name, pixelRatio);
  const drawn = await front.run(good, "draw", first);
  pace.note(first, drawn.ms);
  show(drawn);
  const isCurrent = full === request.value && source.value === tried;
  settled = isCurrent ? { source: good, request: full } : undefined;
  if (!isCurrent || later.length === 0) return;
  passes.value = later;
  restTimer = setTimeout(() => refining.request(), REST_MS);
}

async function update() {
  try {
    if (source.value !== tried) await load(source.value);
    if (!model.value || !surface.value) return;
    const good = model.value.source;
    await draft(good, request.value, surface.value.ratio);
    const [pixel, options] = [inspected.value, request.value];
    report.value = pixel && (await front.run(good, "inspect", { pixel, options }));
  } catch (error) {
    drawFault.value = faultIn(error) ?? drawFault.value;
    settled = undefined;
  }
}

async function refine() {
  const due = passes.value;
  const [pass, ...later] = due;
  if (!pass || !model.value) return;
  try {
    const good = model.value.source;
    const lane = pace.isQuick(pass) && front.isReadyFor(good) ? front : back;
    const drawn = await lane.run(good, "draw", pass);
    if (due !== passes.value) return drawn.bitmap.close();
    show(drawn);
    passes.value = later;
    refining.request();
  } catch (error) {
    if (due !== passes.value) return;
    drawFault.value = faultIn(error);
    passes.value = [];
  }
}

function show(drawn: Result<"draw">) {
  batch(() => {
    frame.value = drawn;
    drawFault.value = undefined;
  });
}

function dropRefinement() {
  clearTimeout(restTimer);
  if (passes.peek().length === 0) return;
  passes.value = [];
  settled = undefined;
  refining.abandonAfter(GRACE_MS, () => back.stop());
}

export function cancelDrawing() {
  dropRefinement();
  drafting.withdraw();
  if (drafting.busy.value) front.stop();
  if (refining.busy.value) back.stop();
  drawFault.value = { message: "Stopped. Change something, or reload the script, to draw again." };
}

/** Redraws whenever the script or the view changes. */
export function keepDrawing() {
  const costlyChoices = computed(() => `${shownModes()} ${state.intersections.value}`);
  effect(() => {
    void [source.value, costlyChoices.value];
    drafting.abandonAfter(GRACE_MS, () => {
      // A load that is cut short has to be done again.
      if (model.value?.source !== tried && loadFault.value?.source !== tried) tried = undefined;
      front.stop();
    });
  });
  effect(() => {
    void [source.value, request.value];
    dropRefinement();
    drafting.request();
  });
  inspected.subscribe(() => drafting.request());
}
