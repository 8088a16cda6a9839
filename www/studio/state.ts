import type { Choice } from "../shared/controls.tsx";
import {
  choiceField,
  type Field,
  flagField,
  numberField,
  numbersField,
  quoted,
} from "../shared/fields.ts";
import { linkedState } from "../shared/link.ts";
import { algorithms, type Camera, focalLength, type RenderMode } from "./engine.ts";
import { GALLERY } from "./script/gallery.ts";

/** A camera without its projection, which is a setting of its own. */
export type Pose = Omit<Camera, "orthographic">;

export const MODES: Choice<RenderMode>[] = [
  { value: "wire", label: "Wire" },
  { value: "hidden", label: "Hidden" },
  { value: "shaded", label: "Shaded" },
  { value: "rays", label: "Rays" },
];

export const AXES = {
  x: [1, 0, 0],
  "-x": [-1, 0, 0],
  y: [0, 1, 0],
  "-y": [0, -1, 0],
  z: [0, 0, 1],
  "-z": [0, 0, -1],
} as const;

export const PAPERS = "a0 a1 a2 a3 a4 a5 a6 letter legal tabloid".split(" ");
export const MILLIMETRES = { min: 1, max: 100_000 };
export const MARGINS = { min: 0, max: 1000 };
export const ALGORITHMS = algorithms();

const MODE_IDS = MODES.map(({ value }) => value);
const textField: Field<string> = { initial: "", parse: String, format: String };
const poseNumbers = numbersField([0, 0, 0, 0, 0, 1, 0, 1, 0, 0] as const, {
  min: -4e38,
  max: 4e38,
});

const poseField: Field<Pose | undefined> = {
  initial: undefined,
  parse(text) {
    const [ex, ey, ez, tx, ty, tz, ux, uy, uz, fov] = poseNumbers.parse(text);
    const pose: Pose = { eye: [ex, ey, ez], target: [tx, ty, tz], up: [ux, uy, uz], fov };
    // This throws if there can be no such camera.
    focalLength({ ...pose, orthographic: false });
    return pose;
  },
  format: (pose) => (pose ? [pose.eye, pose.target, pose.up, pose.fov].join(",") : ""),
};

const exampleField: Field<string> = {
  ...textField,
  parse(text) {
    if (!GALLERY.some(({ id }) => id === text)) throw new Error(`${quoted(text)} is no example`);
    return text;
  },
};

/** Everything that a link holds. */
export const { state, fragment } = linkedState({
  example: exampleField,
  /** The name of an open file that a link cannot hold. */
  file: textField,

  mode: choiceField("hidden", MODE_IDS),
  compare: choiceField("none", ["none", ...MODE_IDS]),
  split: numberField(0.5, { min: 0, max: 1 }),
  diff: flagField(false),
  pixel: numberField(1, { min: 1, max: 16, whole: true }),

  edges: choiceField("crease", ["crease", "all"]),
  crease: numberField(30, { min: 0, max: 180 }),
  cull: flagField(true),
  intersections: flagField(true),
  dashed: flagField(false),
  algorithm: choiceField(
    "wu",
    ALGORITHMS.map(({ id }) => id),
  ),

  show: choiceField("color", ["color", "depth", "normal"]),
  shadows: flagField(false),
  samples: numberField(1, { min: 1, max: 8, whole: true }),
  smooth: flagField(false),
  outline: flagField(false),

  /** Absent until the view is moved. */
  camera: poseField,
  ortho: flagField(false),
  up: choiceField("auto", ["auto", ...(Object.keys(AXES) as (keyof typeof AXES)[])]),
  pivot: choiceField("orbit", ["orbit", "free"]),

  paper: choiceField("a4", ["none", "custom", ...PAPERS]),
  sheet: numbersField<readonly [number, number]>([300, 200], MILLIMETRES),
  landscape: flagField(true),
  margin: numberField(10, MARGINS),
  fit: flagField(true),

  /** Packed by sharing.ts. It goes last, so that a link that is cut short fails its checksum. */
  script: textField,
});
