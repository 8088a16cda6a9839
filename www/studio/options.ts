import type { ExportFormat, RenderMode, ViewOptions } from "./engine.ts";
import { AXES, state } from "./state.ts";

// Only options that apply are set, as `gridlit render` refuses the others.

export const isLines = (mode: RenderMode) => mode === "wire" || mode === "hidden";

/** The one or two modes on the screen. */
export function shownModes(): RenderMode[] {
  const compare = state.compare.value;
  return compare === "none" ? [state.mode.value] : [state.mode.value, compare];
}

/** Which groups of settings matter to a picture in these modes. */
export function needsOf(modes: RenderMode[]) {
  const surfaces = !modes.every(isLines);
  const outline = surfaces && state.outline.value;
  return {
    surfaces,
    outline,
    lines: outline || modes.some(isLines),
    hiding: outline || modes.includes("hidden"),
  };
}

function cameraOptions(): ViewOptions {
  const up = state.up.value;
  const pose = state.camera.value ?? (up === "auto" ? {} : { up: AXES[up] });
  return { ...pose, ...(state.ortho.value && { orthographic: true }) };
}

function edgeOptions(modes: RenderMode[]): ViewOptions {
  const { lines, hiding } = needsOf(modes);
  const all = state.edges.value === "all";
  return {
    ...(lines && all && { edges: "all" }),
    ...(lines && !all && state.crease.value !== 30 && { creaseAngle: state.crease.value }),
    ...(modes.includes("wire") && state.cull.value && { cull: true }),
    ...(hiding && state.dashed.value && { dashed: true }),
    ...(hiding && !state.intersections.value && { intersections: false }),
  };
}

/** The options of the picture on the screen, but for its size. */
export function pictureOptions(): ViewOptions {
  const modes = shownModes();
  const [mode, compare] = modes;
  const { lines, surfaces, outline } = needsOf(modes);
  return {
    mode,
    ...(compare && {
      compare,
      ...(state.diff.value ? { diff: true } : { split: state.split.value }),
    }),
    ...edgeOptions(modes),
    ...(lines && { algorithm: state.algorithm.value }),
    ...(surfaces && state.show.value !== "color" && { show: state.show.value }),
    ...(surfaces && state.samples.value > 1 && { samples: state.samples.value }),
    ...(modes.includes("rays") && state.shadows.value && { shadows: true }),
    ...(modes.includes("shaded") && state.smooth.value && { smooth: true }),
    ...(outline && { outline }),
    ...cameraOptions(),
  };
}

function paperOptions(): ViewOptions {
  const paper = state.paper.value;
  if (paper === "none") return {};
  return {
    paper: paper === "custom" ? state.sheet.value.join("x") : paper,
    ...(paper !== "custom" && state.landscape.value && { landscape: true }),
    margin: state.margin.value,
    ...(state.fit.value && { fit: true }),
  };
}

/** The options of a file of the current view. */
export function fileOptions(format: ExportFormat, [width, height]: readonly number[]): ViewOptions {
  if (format === "stl") return {};
  if (format === "png" || format === "bmp") return { width, height, ...pictureOptions() };
  const mode = state.mode.value === "wire" ? "wire" : "hidden";
  const paper = format === "svg" && paperOptions();
  return { width, height, mode, ...edgeOptions([mode]), ...paper, ...cameraOptions() };
}
