/** The `id` of an entry of `algorithms()`, such as "bresenham" or "diamond-exit". */
export type AlgorithmId = string;

/** x, y, x, y, … in pixel units. */
export type Coordinates = Float64Array | readonly number[];

/** The pixels with left ≤ x < right and top ≤ y < bottom. */
export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface LineOptions {
  /** The default is "diamond-exit". */
  algorithm?: AlgorithmId;
  /** Sub-pixel precision, 0 to 8. The default is the algorithm's own. */
  bits?: number;
  /** Whether y points up, as in OpenGL. Only the GPU rules depend on it. */
  yUp?: boolean;
  /** Pixels outside are left out; the rest do not change. */
  clip?: Rect;
}

export interface AlgorithmInfo {
  id: AlgorithmId;
  name: string;
  summary: string;
  /** What it does where the line passes exactly between two pixels. */
  ties: string;
  family: "dda" | "bresenham" | "gpu" | "area";
  ends: "both" | "omits-end" | "by-position";
  bits: number;
  /** Whether clipping costs only the visible pixels, so that any length is allowed. */
  anyLength: boolean;
  antialiased: boolean;
}

export interface Step {
  text: string;
  file: string;
  line: number;
  variables: { name: string; value: number | boolean }[];
  /** A point on the line, and the pixel centre that its error is measured from. */
  sample?: { point: [number, number]; centre: [number, number] };
  plot?: { pixel: [number, number]; coverage: number };
}

export interface Trace {
  steps: Step[];
  /** Whether the line goes on past the last step. */
  truncated: boolean;
}

export interface SourceLine {
  number: number;
  text: string;
}
