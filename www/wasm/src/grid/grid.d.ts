/** Pixels as horizontal runs: x, y, length, x, y, length, …. */
export interface Runs {
  runs: number[];
  count: number;
}

export interface Overlay {
  onlyA: Runs;
  onlyB: Runs;
  both: Runs;
}

export interface Tally {
  lit: Runs;
  /** Lit twice by one shape, or by two in a row. */
  doubled: Runs;
  /** The index of each shape that does not touch the one before. */
  gaps: number[];
}

export interface GridTriangles {
  /** x0, y0, x1, y1, x2, y2 of each triangle. */
  corners: number[][];
  depths: number[][];
  /** 0xRRGGBB: one for a flat triangle, three for an interpolated one. */
  colors: number[][];
  /** Without one, every centre on an edge is inside. */
  fill?: string;
  bits?: number;
  yUp: boolean;
}

export interface RowTrace {
  spans: { left: number; right: number; triangle: number }[];
  /** From the window's left; infinite where nothing is drawn. */
  depths: number[];
  /** The pixel that `calls` leads up to. */
  x?: number;
  calls: { call: string; register?: number; color: number[] }[];
}
