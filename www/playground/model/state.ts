import { ALGORITHM_IDS } from "../../shared/catalog.ts";
import {
  always,
  choiceField,
  type Field,
  flagField,
  numberField,
  numbersField,
  optional,
} from "../../shared/fields.ts";
import { linkedState } from "../../shared/link.ts";

export type Point = readonly [x: number, y: number];

/** The part of the grid in view: its centre, width and height. */
export type Frame = readonly [x: number, y: number, width: number, height: number];

export const COORDINATE = { min: -(2 ** 31), max: 2 ** 31 };
export const DEPTH = { min: 0, max: 1e9 };
export const MAX_POLYLINE_POINTS = 100;
export const FILL_RULES = ["top-left", "bottom-left", "off"] as const;

/** Pixels can also come from this browser's WebGL and from the visitor's own code. */
export const GPU = "gpu";
export const CUSTOM = "custom";

const PIXEL = { min: -(2 ** 31), max: 2 ** 31 - 1, whole: true };

const frameNumbers = numbersField<Frame>([0, 0, 1, 1], COORDINATE);
const frameField: Field<Frame> = {
  ...frameNumbers,
  parse(text) {
    const frame = frameNumbers.parse(text);
    if (frame[2] <= 0 || frame[3] <= 0) throw new Error("the width and height must be above 0");
    return frame;
  },
};

export const FIELDS = {
  mode: choiceField("line", ["line", "polyline", "triangles"]),
  from: always(numbersField<Point>([1.2, 2.5], COORDINATE)),
  to: always(numbersField<Point>([9.4, 5.1], COORDINATE)),
  points: numbersField<readonly number[]>(
    [1.3, 6.6, 4.6, 1.4, 8.2, 5.7, 12.6, 3.3, 13.4, 7.6],
    COORDINATE,
    (count) => count % 2 === 0 && count >= 4 && count <= 2 * MAX_POLYLINE_POINTS,
  ),
  // Three points are one triangle, four are two that share an edge, and six are two apart.
  vertices: numbersField<readonly number[]>([1.5, 1.5, 14.2, 3.7, 5.6, 11.4], COORDINATE, (count) =>
    [6, 8, 12].includes(count),
  ),
  depths: numbersField<readonly number[]>([1, 9, 5, 8, 2, 5], DEPTH),

  algorithm: always(choiceField<string>("diamond-exit", [...ALGORITHM_IDS, CUSTOM])),
  compare: choiceField<string>("bresenham", [...ALGORITHM_IDS, GPU, CUSTOM]),
  fill: choiceField("top-left", [...FILL_RULES, CUSTOM]),
  against: choiceField(GPU, [...FILL_RULES, GPU, CUSTOM]),
  bits: optional(numberField(8, { min: 0, max: 8, whole: true })),
  yup: flagField(false),
  mirror: flagField(false),
  shading: choiceField("interpolated", ["flat", "interpolated"]),
  show: choiceField("colour", ["colour", "depth", "overdraw"]),

  view: choiceField("single", ["single", "overlay", "all", "step"]),
  step: numberField(0, { min: 0, max: 2 ** 33, whole: true }),
  why: optional(numbersField<Point>([0, 0], PIXEL)),
  diamonds: optional(flagField(true)),
  numbers: flagField(true),
  snap: flagField(false),
  frame: optional(frameField),
};

export const { state, fragment, restore } = linkedState(FIELDS);
