import { type Overlay, type Runs, segmentWithin } from "../../shared/engine.ts";
import { themed } from "../../shared/palette.ts";
import type { Point } from "../model/state.ts";
import type { Viewport } from "../model/viewport.ts";

/** Below this zoom a pixel has no room for a label. */
const LEAST_LABELLED = 14;

/** Draws in grid coordinates. Widths are CSS pixels and colours are names from the theme. */
export class Pen {
  private readonly ratio: number;

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly viewport: Viewport,
  ) {
    const { width, height, ratio } = viewport.surface;
    this.ratio = ratio;
    if (context.canvas.width !== width) context.canvas.width = width;
    if (context.canvas.height !== height) context.canvas.height = height;
    context.fillStyle = themed("paper");
    context.fillRect(0, 0, width, height);
  }

  private eachRun({ runs }: Runs, draw: (x: number, y: number, length: number) => void) {
    const { left, top, right, bottom } = this.viewport.window;
    for (let i = 0; i < runs.length; i += 3) {
      const [x = 0, y = 0, length = 0] = [runs[i], runs[i + 1], runs[i + 2]];
      const [from, to] = [Math.max(x, left), Math.min(x + length, right)];
      if (y >= top && y < bottom && from < to) draw(from, y, to - from);
    }
  }

  /** Fills pixels, and writes `label` in each so that colour is not the only signal. */
  runs(runs: Runs, color: string, label?: string) {
    const { context, viewport } = this;
    context.fillStyle = themed(color);
    this.eachRun(runs, (x, y, length) =>
      context.fillRect(...viewport.corner(x, y), length * viewport.cell, viewport.cell),
    );
    if (!label || viewport.zoom < LEAST_LABELLED) return;
    this.eachRun(runs, (x, y, length) => {
      for (let i = 0; i < length; i++) this.label([x + i, y], label);
    });
  }

  hollowRuns(runs: Runs, color: string) {
    const { context, viewport, ratio } = this;
    const inset = Math.round(ratio);
    context.strokeStyle = themed(color);
    context.lineWidth = 2 * inset;
    this.eachRun(runs, (x, y, length) => {
      const [left, top] = viewport.corner(x, y);
      context.strokeRect(
        left + inset,
        top + inset,
        length * viewport.cell - 2 * inset,
        viewport.cell - 2 * inset,
      );
    });
  }

  overlay({ both, onlyA, onlyB }: Overlay) {
    this.runs(both, "both");
    this.runs(onlyA, "only-a", "A");
    this.runs(onlyB, "only-b", "B");
  }

  pixel([x, y]: Point, coverage: number) {
    const { context, viewport } = this;
    context.fillStyle = themed("lit");
    context.globalAlpha = coverage;
    context.fillRect(...viewport.corner(x, y), viewport.cell, viewport.cell);
    context.globalAlpha = 1;
  }

  /** Small text in a pixel's top left corner. */
  label([x, y]: Point, text: string, color = "ink") {
    const { context, viewport } = this;
    const size = Math.min(13, (viewport.zoom * 1.5) / (text.length + 1));
    if (size < 7) return;
    const [left, top] = viewport.corner(x, y);
    context.font = `600 ${size * this.ratio}px ${themed("sans")}`;
    context.textAlign = "left";
    context.textBaseline = "top";
    context.fillStyle = themed(color);
    context.fillText(text, left + size * 0.3 * this.ratio, top + size * 0.3 * this.ratio);
  }

  /** Outlines `length` pixels of a row. */
  outline([x, y]: Point, color: string, length = 1) {
    const { context, viewport } = this;
    const { left, right, top, bottom } = viewport.window;
    const [from, to] = [Math.max(x, left - 1), Math.min(x + length, right + 1)];
    if (from >= to || y < top || y >= bottom) return;
    context.strokeStyle = themed(color);
    context.lineWidth = 2 * Math.round(this.ratio);
    context.strokeRect(...viewport.corner(from, y), (to - from) * viewport.cell, viewport.cell);
  }

  segment(ends: readonly number[] | Float64Array, color: string, width: number, dashed = false) {
    const { context, viewport } = this;
    // A canvas keeps coordinates as 32-bit floats, so far ends must be cut off first.
    const [x0, y0 = 0, x1 = 0, y1 = 0] = segmentWithin(ends, viewport.window);
    if (x0 === undefined) return;
    context.strokeStyle = themed(color);
    context.lineWidth = width * this.ratio;
    context.setLineDash(dashed ? [4 * this.ratio, 4 * this.ratio] : []);
    context.beginPath();
    context.moveTo(...viewport.toCanvas([x0, y0]));
    context.lineTo(...viewport.toCanvas([x1, y1]));
    context.stroke();
    context.setLineDash([]);
  }

  dot(point: Point, color: string, radius: number) {
    const { context, viewport } = this;
    if (!viewport.shows(point)) return;
    context.fillStyle = themed(color);
    context.beginPath();
    context.arc(...viewport.toCanvas(point), radius * this.ratio, 0, 2 * Math.PI);
    context.fill();
  }

  /** Enlarges RGBA pixels that start at the window's first row and column. */
  image(pixels: Uint32Array, width: number) {
    const { context, viewport } = this;
    const image = new ImageData(new Uint8ClampedArray(pixels.buffer as ArrayBuffer), width);
    scratch.width = image.width;
    scratch.height = image.height;
    // Kept in main memory: uploading it anew each frame costs more than drawing from there.
    scratch.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
    const { cell, yUp, window } = viewport;
    context.save();
    context.imageSmoothingEnabled = false;
    context.setTransform(
      cell,
      0,
      0,
      yUp ? -cell : cell,
      ...viewport.toCanvas([window.left, window.top]),
    );
    context.drawImage(scratch, 0, 0);
    context.restore();
  }
}

const scratch = document.createElement("canvas");
