import { computed } from "@preact/signals";
import { type Camera, type CameraMove, focalLength, moveCamera, type Vector3 } from "../engine.ts";
import { frame, isTriangleScript, model } from "../render/shown.ts";
import { AXES, type Pose, state } from "../state.ts";

export const FOCAL_LENGTHS = { min: 0.5, max: 1000 };

/** The camera that the view was moved to, or else the one that was chosen for it. */
const camera = computed((): Camera | undefined => {
  const pose = state.camera.value ?? frame.value?.camera;
  const hasCamera = pose && !isTriangleScript.value;
  return hasCamera ? { ...pose, orthographic: state.ortho.value } : undefined;
});

export const focal = computed(() => (camera.value ? focalLength(camera.value) : 10));

/** Drops digits that no pixel can show, which keeps links and commands short. */
function shortened({ eye, target, up, fov }: Camera): Pose {
  const reach = Math.max(...eye.map((value, axis) => Math.abs(value - (target[axis] ?? 0))));
  const rounded = (vector: Vector3, size: number) => {
    const step = 10 ** (Math.floor(Math.log10(size)) - 6);
    const round = (value: number) => Number((Math.round(value / step) * step).toPrecision(15));
    return vector.map(round) as unknown as Vector3;
  };
  return {
    eye: rounded(eye, reach),
    target: rounded(target, reach),
    up: rounded(up, Math.max(...up.map(Math.abs))),
    fov: Number(fov.toPrecision(6)),
  };
}

function adopt(next: Camera) {
  const pose = shortened(next);
  try {
    focalLength({ ...pose, orthographic: false });
    state.camera.value = pose;
  } catch {
    // There is no such camera, as when it would look straight along its up. The view stays.
  }
}

export function move(by: CameraMove) {
  if (camera.value) adopt(moveCamera(camera.value, { ...by, pivot: state.pivot.value }));
}

export function zoom(factor: number) {
  const { min, max } = FOCAL_LENGTHS;
  // A script's own camera may lie outside the range, and must not jump into it.
  const [least, most] = [Math.min(min, focal.value), Math.max(max, focal.value)];
  move({ focalLength: Math.min(most, Math.max(least, focal.value * factor)) });
}

/** Undoes any roll, so that the model stands upright. */
export function level() {
  const up = state.up.value === "auto" ? model.value?.contents.up : AXES[state.up.value];
  if (camera.value && up) adopt({ ...camera.value, up });
}

export function resetView() {
  state.camera.value = undefined;
}
