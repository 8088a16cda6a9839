/** Lights pixel (x, y). Both must be whole numbers. */
export type Plot = (x: number, y: number) => void;

export type LineRasterizer = (x0: number, y0: number, x1: number, y1: number, plot: Plot) => void;

export type TriangleRasterizer = (
  x0: number,
  y0: number,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  plot: Plot,
) => void;

export interface CheckOptions {
  /** Sub-pixel precision, 0 to 8. With 0, every coordinate is a whole number. */
  bits?: number;
  /** Whether y points up, as in OpenGL. */
  yUp?: boolean;
  /** How many cases to run. The default is 10,000. */
  count?: number;
  /** Chooses the cases. */
  seed?: number;
}

export interface Report {
  rule: string;
  bits: number;
  counts: { exact: number; permitted: number; violating: number };
  /** Each kind of difference found, the one with the most violations first. */
  faults: Fault[];
  /** The rule whose pixels differ least, over the first cases. */
  /** `bits` and `yAxis` are there if they are not the ones checked against. */
  closest?: {
    rule: string;
    bits?: number;
    yAxis?: "up" | "down";
    compared: number;
    identical: number;
    differingPixels: number;
  };
  /** The whole report, as `gridlit check` prints it. */
  text: string;
}

export interface Fault {
  /** Such as "gap", "tie-direction" or "crack". */
  kind: string;
  title: string;
  meaning: string;
  violating: number;
  permitted: number;
  /** What all its cases have in common, such as "the line is steep". */
  onlyWhen: string[];
  /** Its smallest, simplest case. */
  example: {
    /** A line's ends or a polyline's points, or three vertices for each of one or two triangles. */
    points: [number, number][];
    /** What the rule lights, and what the rasterizer lit, within `picture`. */
    expected: [number, number][];
    actual: [number, number][];
    description: string;
    difference: string;
    picture: string;
  };
}
