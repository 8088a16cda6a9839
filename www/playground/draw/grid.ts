import { themed } from "../../shared/palette.ts";
import type { Viewport } from "../model/viewport.ts";

type Context = CanvasRenderingContext2D;

/** The least sizes, in CSS pixels, at which details are drawn. */
const LEAST = { lines: 5, crosses: 14, diamonds: 14, subdivision: 4 };
/** Cells above this size are drawn one by one: there are few, and a tile would be huge. */
const MAX_TILE = 256;

/** How many of the `bits` can be told apart at this zoom. */
export function visibleBits(zoom: number, bits: number): number {
  return Math.max(0, Math.min(bits, Math.floor(Math.log2(zoom / LEAST.subdivision))));
}

function drawCell(
  context: Context,
  { cell, zoom, surface }: Viewport,
  bits: number,
  diamonds: boolean,
) {
  const pen = Math.max(1, Math.round(surface.ratio));
  const parts = 2 ** visibleBits(zoom, bits);
  context.fillStyle = themed("grid-fine");
  for (let part = 1; part < parts; part++) {
    const at = Math.floor((cell * part) / parts);
    context.fillRect(at, 0, pen, cell);
    context.fillRect(0, at, cell, pen);
  }
  context.fillStyle = themed("grid-line");
  context.fillRect(0, 0, cell, pen);
  context.fillRect(0, pen, pen, cell - pen);

  if (diamonds && zoom >= LEAST.diamonds) {
    const [half, shift] = [cell / 2, pen / 2];
    const diamond = new Path2D(
      `M${half + shift} ${shift}l${half} ${half} ${-half} ${half} ${-half} ${-half}z`,
    );
    context.fillStyle = context.strokeStyle = themed("grid-diamond");
    context.lineWidth = pen;
    context.fill(diamond);
    context.stroke(diamond);
  }
  if (zoom >= LEAST.crosses) {
    const [centre, arm] = [
      Math.floor(cell / 2),
      Math.round(Math.min(4, zoom / 14) * surface.ratio),
    ];
    context.fillStyle = themed("grid-mark");
    context.fillRect(centre - arm, centre, 2 * arm + pen, pen);
    context.fillRect(centre, centre - arm, pen, 2 * arm + pen);
  }
}

const patterns = new Map<string, CanvasPattern | null>();

function patternOf(context: Context, viewport: Viewport, bits: number, diamonds: boolean) {
  const key = [viewport.cell, viewport.zoom, bits, diamonds, themed("grid-line")].join();
  if (!patterns.has(key)) {
    if (patterns.size > 8) patterns.clear();
    const tile = document.createElement("canvas");
    tile.width = tile.height = viewport.cell;
    drawCell(tile.getContext("2d") as Context, viewport, bits, diamonds);
    patterns.set(key, context.createPattern(tile, "repeat"));
  }
  return patterns.get(key);
}

/** Pixel borders, sub-pixel subdivisions, centre crosses and diamonds. */
export function drawGrid(context: Context, viewport: Viewport, bits: number, diamonds: boolean) {
  const { cell, zoom, window, surface } = viewport;
  if (zoom < LEAST.lines) return;
  const [left, top] = viewport.corner(window.left, viewport.yUp ? window.bottom - 1 : window.top);
  context.save();
  if (cell <= MAX_TILE) {
    context.translate(left, top);
    context.fillStyle = patternOf(context, viewport, bits, diamonds) ?? "transparent";
    context.fillRect(-left, -top, surface.width, surface.height);
  } else {
    for (let y = top; y < surface.height; y += cell) {
      for (let x = left; x < surface.width; x += cell) {
        context.setTransform(1, 0, 0, 1, x, y);
        drawCell(context, viewport, bits, diamonds);
      }
    }
  }
  context.restore();
}

/** The smallest of 1, 2, 5, 10, 20, … that is at least `least`. */
function roundInterval(least: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

/** Column numbers along the top and row numbers down the left. */
export function drawNumbers(context: Context, viewport: Viewport) {
  const { window, zoom, surface } = viewport;
  const digits = (from: number, to: number) => Math.max(String(from).length, String(to).length);
  const [height, width] = [20, 12 + 7 * digits(window.top, window.bottom)].map((side) =>
    Math.round(side * surface.ratio),
  ) as [number, number];
  context.fillStyle = themed("paper");
  context.globalAlpha = 0.85;
  context.fillRect(0, 0, surface.width, height);
  context.fillRect(0, height, width, surface.height);
  context.globalAlpha = 1;
  context.fillStyle = themed("muted");
  context.font = `${11 * surface.ratio}px ${themed("sans")}`;
  context.textAlign = "center";
  context.textBaseline = "middle";

  const across = roundInterval((14 + 7 * digits(window.left, window.right)) / zoom);
  for (let x = Math.ceil(window.left / across) * across; x < window.right; x += across) {
    const [at] = viewport.toCanvas([x + 0.5, 0]);
    if (at > width) context.fillText(String(x), at, height / 2);
  }
  const down = roundInterval(22 / zoom);
  for (let y = Math.ceil(window.top / down) * down; y < window.bottom; y += down) {
    const [, at] = viewport.toCanvas([0, y + 0.5]);
    if (at > height) context.fillText(String(y), width / 2, at);
  }
}
