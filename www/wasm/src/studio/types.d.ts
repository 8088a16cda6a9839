export type Vector3 = readonly [number, number, number];

export type RenderMode = "wire" | "hidden" | "shaded" | "rays";

export type ExportFormat = "png" | "bmp" | "svg" | "json" | "stl";

export interface Camera {
  eye: Vector3;
  target: Vector3;
  up: Vector3;
  /** Degrees across the image's longer side. Without perspective, it sets the size at the target. */
  fov: number;
  orthographic: boolean;
}

/** How the model appears to move, along the view's axes: x right, y down, z forward. */
export interface CameraMove {
  /** Radians about x, y and z, right-handed. */
  turn?: Vector3;
  /** Along x and y, in lengths of the image's longer side. */
  pan?: readonly [number, number];
  /** Towards the camera, as a share of the distance to the target. */
  advance?: number;
  /** The new focal length. */
  focalLength?: number;
  /** Whether the camera circles its target (the default) or turns on the spot. */
  pivot?: "orbit" | "free";
}

/** What is left out of the camera comes from the script, or is chosen to frame the model. */
export interface ViewOptions extends Partial<Camera> {
  /** The default size is 1280 × 720. A `dhrender` script sets its own and ignores all options. */
  width?: number;
  height?: number;
  /** The default is "hidden". */
  mode?: RenderMode;

  /** Of meshes and spheres: creases, borders and silhouettes (the default), or every edge. */
  edges?: "crease" | "all";
  /** The least bend in degrees that makes a crease. The default is 30. */
  creaseAngle?: number;
  /** Back-face culling, in "wire" mode. */
  cull?: boolean;
  /** The lines where solids cut through each other. On by default. */
  intersections?: boolean;
  /** Shows hidden lines dashed. */
  dashed?: boolean;
  algorithm?: AlgorithmId;
  /** Red, green and blue of the lines, and behind them, from 0 to 255. */
  ink?: Vector3;
  background?: Vector3;

  /** What the pixels of a surface show. */
  show?: "color" | "depth" | "normal";
  /** In "rays" mode. */
  shadows?: boolean;
  /** Samples each way in a pixel of a surface, 1 to 8. */
  samples?: number;
  /** Smooths the normals of meshes, in "shaded" mode. */
  smooth?: boolean;
  /** Draws the visible edges on top of surfaces. */
  outline?: boolean;

  /** A second mode, shown to the right of `split`, which runs from 0 to 1. */
  compare?: RenderMode;
  split?: number;
  /** Shows where the two modes differ, in place of the split. */
  diff?: boolean;

  /** An SVG's real size: "a0" to "a6", "letter", "legal", "tabloid", or millimetres as "300x200". */
  paper?: string;
  landscape?: boolean;
  /** In millimetres. The default is 10. */
  margin?: number;
  /** Fills the paper with the strokes, not the whole view. On by default if no camera is given. */
  fit?: boolean;
}

export interface Picture {
  width: number;
  height: number;
  /** For a diff, how many pixels differ by more than one level. */
  differing?: number;
  /** The camera that was used. A `dhrender` script has none. */
  camera?: Camera;
}

/** x0, y0, x1, y1, … in image coordinates. */
export interface Segments {
  visible: Float64Array;
  /** Empty without the option `dashed`. */
  hidden: Float64Array;
}

/** Why a pixel has its colour, by the ray through its centre. */
export interface PixelReport {
  origin: Vector3;
  direction: Vector3;
  /** Absent for the sky. Objects and triangles count from 0, and a sphere has no `triangle`. */
  hit?: {
    object: number;
    triangle?: number;
    t: number;
    point: Vector3;
    normal: Vector3;
    albedo: Vector3;
  };
  /** Each light adds `color`, which is albedo · intensity · strength. */
  lights: {
    intensity: Vector3;
    direction: Vector3;
    shadowed: boolean;
    strength: number;
    color: Vector3;
  }[];
  /** From 0 to 255. */
  rgb: Vector3;
}

export interface Contents {
  /** Not counting spheres. */
  triangles: number;
  spheres: number;
  /** Which way is up, unless an option says otherwise. */
  up?: Vector3;
  /** The script's own camera. */
  camera?: Camera;
  /** The width and height of a `dhrender` script. Nothing else has a size. */
  size?: [number, number];
}

export interface ModelInfo {
  /** As many as its STL file holds. */
  triangles: number;
  /** Distinct drawn edges, without silhouettes and intersection lines. */
  edges: number;
  min: Vector3;
  max: Vector3;
}

/** A fault in a script. Lines and columns count from 1; `text.slice(from, to)` is its word. */
export interface Problem {
  reason: string;
  line: number;
  column: number;
  from: number;
  to: number;
}

export type ScriptError = Error & Problem;

export interface Keyword {
  word: string;
  /** What it takes from the stacks and leaves there, top last. Objects are in capitals. */
  effect: string;
  summary: string;
}

export interface Token {
  kind: "number" | "keyword" | "name" | "comment";
  from: number;
  to: number;
}
