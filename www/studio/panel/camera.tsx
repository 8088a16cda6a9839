import { batch } from "@preact/signals";
import { bind, Section, Segmented, Select, Slider, Toggle } from "../../shared/controls.tsx";
import { isTriangleScript } from "../render/shown.ts";
import { AXES, state } from "../state.ts";
import { dragAction } from "../view/gestures.ts";
import { hold, MOTIONS, type Motion, release, TAP_SECONDS } from "../view/keys.ts";
import { FOCAL_LENGTHS, focal, level, move, resetView } from "../view/moves.ts";

const PIVOTS = [
  { value: "orbit", label: "Orbit" },
  { value: "free", label: "Free" },
] as const;

const DRAG_ACTIONS = [
  { value: "turn", label: "Drag turns" },
  { value: "roll", label: "Drag rolls" },
  { value: "move", label: "Drag moves" },
] as const;

type Up = typeof state.up.value;
const UPS = [
  { value: "auto" as Up, label: "The model's own" },
  ...Object.keys(AXES).map((axis) => ({
    value: axis as Up,
    label: axis.startsWith("-") ? axis.replace("-", "−") : `+${axis}`,
  })),
];

function MotionButton({ motion }: { motion: Motion }) {
  return (
    <button
      type="button"
      aria-label={`${motion.label} (${motion.key})`}
      onPointerDown={({ currentTarget, pointerId }) => {
        currentTarget.setPointerCapture(pointerId);
        hold(pointerId, motion);
      }}
      onLostPointerCapture={({ pointerId }) => release(pointerId)}
      onContextMenu={(event) => event.preventDefault()}
      // A click that no pointer made is a key press.
      onClick={({ detail }) => detail === 0 && motion.apply(TAP_SECONDS)}
    >
      <kbd>{motion.key}</kbd>
      {motion.label
        .replace(/^(Turn|Fly) /, "")
        .replace("Roll left", "roll ↺")
        .replace("Roll right", "roll ↻")}
    </button>
  );
}

function FocalLength() {
  return (
    <Slider
      label="Focal length"
      min={Math.log2(FOCAL_LENGTHS.min)}
      max={Math.log2(FOCAL_LENGTHS.max)}
      step={0.05}
      value={Math.log2(focal.value)}
      text={String(Number(focal.value.toPrecision(3)))}
      onChange={(power) => move({ focalLength: 2 ** power })}
    />
  );
}

function setUp(up: Up) {
  batch(() => {
    state.up.value = up;
    resetView();
  });
}

export function CameraSection() {
  if (isTriangleScript.value) return null;
  return (
    <Section title="Camera">
      <div class="columns aligned">
        <Segmented label="Camera" choices={PIVOTS} {...bind(state.pivot)} />
        <Toggle label="Orthographic" {...bind(state.ortho)} />
      </div>
      <FocalLength />
      <div class="columns aligned">
        <Select label="Up" choices={UPS} value={state.up.value} onChange={setUp} />
        <button type="button" title="L" onClick={level}>
          Level the view
        </button>
      </div>
      <Segmented label="A plain drag" choices={DRAG_ACTIONS} {...bind(dragAction)} />
      {Object.entries(MOTIONS).map(([title, motions]) => (
        <fieldset key={title} class="motions">
          <legend>{title}</legend>
          {motions.map((motion) => (
            <MotionButton key={motion.key} motion={motion} />
          ))}
        </fieldset>
      ))}
      <p class="hint">
        In the view, a right drag rolls, Shift-drag moves, and the wheel sets the focal length.{" "}
        <kbd>O</kbd> switches orbit and free, <kbd>B</kbd> culling, <kbd>R</kbd> hidden lines.{" "}
        <kbd>I</kbd> inspects a pixel, <kbd>T</kbd> reloads, <kbd>L</kbd> levels, <kbd>Home</kbd>{" "}
        resets, and <kbd>Space</kbd> saves a BMP.
      </p>
    </Section>
  );
}
