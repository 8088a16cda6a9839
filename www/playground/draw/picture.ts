import { lineCoverage, paintGridTriangles, roundedSegment } from "../../shared/engine.ts";
import { chosen, counts, isRendered, overlay, region, tally } from "../model/pixels.ts";
import {
  bits,
  chosenInfo,
  chosenRule,
  gridTriangles,
  lineOptions,
  showsDiamonds,
} from "../model/rules.ts";
import { paired, points, shapes, sidesOf } from "../model/shape.ts";
import { state } from "../model/state.ts";
import { isStepping, scanline, stepsTaken } from "../model/stepping.ts";
import { viewport } from "../model/viewport.ts";
import { askedPixel } from "../model/why.ts";
import { drawGrid, drawNumbers } from "./grid.ts";
import { Pen } from "./pen.ts";

/** The depth view's colours: nearest, farthest. */
export const DEPTH_COLORS = Uint32Array.of(0xffe9a8, 0x5a63b8);

function drawRendered(pen: Pen) {
  const { window } = pen.viewport;
  const bottom = Math.min(window.bottom, (scanline.value?.y ?? Infinity) + 1);
  if (bottom <= window.top) return;
  const depthColors = state.show.value === "depth" ? DEPTH_COLORS : undefined;
  pen.image(
    paintGridTriangles(gridTriangles(chosenRule.value), { ...window, bottom }, depthColors),
    window.right - window.left,
  );
}

function drawCoverage(pen: Pen) {
  const options = { ...lineOptions(chosenRule.value), clip: region.value };
  for (const [index, shape] of shapes.value.entries()) {
    const coverage = lineCoverage(shape, options);
    for (const [i, pixel] of paired(chosen.value.lists[index] ?? []).entries())
      pen.pixel(pixel, coverage[i] ?? 1);
  }
}

function drawPixels(pen: Pen) {
  if (overlay.value) {
    pen.overlay(overlay.value);
    pen.hollowRuns(tally.value.doubled, "danger");
  } else if (isRendered.value && (state.show.value !== "overdraw" || isStepping.value)) {
    if (!counts.value.problem) drawRendered(pen);
  } else if (isStepping.value) {
    for (const { plot } of stepsTaken.value) if (plot) pen.pixel(plot.pixel, plot.coverage);
  } else if (chosenInfo.value?.antialiased && !counts.value.problem) {
    drawCoverage(pen);
  } else {
    pen.runs(tally.value.lit, "lit");
    pen.runs(tally.value.doubled, "only-b", "×2");
    if (state.mode.value === "polyline") drawGaps(pen);
  }
}

function drawGaps(pen: Pen) {
  for (const [x, y] of points.value.filter((_, index) => tally.value.gaps.includes(index))) {
    pen.outline([Math.floor(x), Math.floor(y)], "danger");
    pen.label([Math.floor(x), Math.floor(y)], "gap", "danger");
  }
}

/** The true shape and, where rounding moves it visibly, the one that the algorithm sees. */
function drawShapes(pen: Pen) {
  for (const side of shapes.value.flatMap(sidesOf)) {
    if (chosenInfo.value && !counts.value.problem) {
      const rounded = roundedSegment(side, lineOptions(chosenRule.value));
      const moved = side.some(
        (value, i) => Math.abs(value - (rounded[i] ?? 0)) * pen.viewport.zoom > 1.5,
      );
      if (moved) pen.segment(rounded, "ink", 1, true);
    }
    pen.segment(side, "segment", 2);
  }
}

function drawSamples(pen: Pen) {
  const steps = stepsTaken.value;
  const latest = steps.findLast((step) => step.sample);
  // A sample is measured again after a step to the next row; only its last bar stays.
  for (const [index, step] of steps.entries()) {
    const { sample } = step;
    if (!sample || (steps[index + 1]?.sample && step !== latest)) continue;
    const isLatest = step === latest;
    pen.segment(
      [...sample.centre, ...sample.point],
      isLatest ? "danger" : "muted",
      isLatest ? 3.5 : 2,
    );
    pen.dot(sample.point, "ink", Math.min(isLatest ? 5 : 3, pen.viewport.zoom / 5));
  }
  const plot = steps.at(-1)?.plot;
  if (plot) pen.outline(plot.pixel, "accent");
}

function drawScanline(pen: Pen) {
  if (!scanline.value) return;
  const { y, left, spans, depths, x } = scanline.value;
  const { window } = pen.viewport;
  pen.segment([window.left, y + 0.5, window.right, y + 0.5], "ink", 1, true);
  for (const span of spans) pen.outline([span.left, y], "ink", span.right - span.left);
  for (const [column, depth] of depths.entries()) {
    if (Number.isFinite(depth))
      pen.label([left + column, y], depth.toPrecision(pen.viewport.zoom < 40 ? 2 : 3));
  }
  if (x !== undefined) pen.dot([x + 0.5, y + 0.5], "ink", Math.min(4, pen.viewport.zoom / 5));
}

/** Draws the whole picture. In an effect, it reruns when anything that it shows changes. */
export function drawPicture(context: CanvasRenderingContext2D) {
  const pen = new Pen(context, viewport.value);
  drawPixels(pen);
  drawGrid(context, pen.viewport, bits.value, showsDiamonds.value);
  drawShapes(pen);
  drawSamples(pen);
  drawScanline(pen);
  if (askedPixel.value) pen.outline(askedPixel.value, "ink");
  if (state.numbers.value) drawNumbers(context, pen.viewport);
}
