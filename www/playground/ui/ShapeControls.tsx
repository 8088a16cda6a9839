import { useSignal } from "@preact/signals";
import { NumberField, Section, Select, Toggle } from "../../shared/controls.tsx";
import { applyPreset, LINE_PRESETS, POLYLINE_PRESETS, TRIANGLE_PRESETS } from "../model/presets.ts";
import {
  addPoint,
  canAddPoint,
  isTriangles,
  pointName,
  points,
  removePoint,
  resetShape,
  reversePoints,
  setPoints,
  setSnap,
} from "../model/shape.ts";
import { COORDINATE, DEPTH, type Point, state } from "../model/state.ts";
import { canRedo, canUndo, redo, undo, undoable } from "../model/undo.ts";
import { revealShape } from "../model/viewport.ts";

const PRESETS = { line: LINE_PRESETS, polyline: POLYLINE_PRESETS, triangles: TRIANGLE_PRESETS };

function Presets() {
  const presets = PRESETS[state.mode.value];
  const picked = useSignal<{ name: string; shape: string }>();
  // A preset's note holds only until its shape is changed.
  const current = presets.find(
    ({ name }) => name === picked.value?.name && String(points.value) === picked.value.shape,
  );
  function pick(name: string) {
    const preset = presets.find((candidate) => candidate.name === name);
    if (preset) undoable(applyPreset)(preset);
    picked.value = { name, shape: String(points.value) };
  }
  const choices = presets.map(({ name, group }) => ({ value: name, label: name, group }));
  return (
    <>
      <Select
        label="Examples"
        choices={[{ value: "", label: "Choose…" }, ...choices]}
        value={current?.name ?? ""}
        onChange={pick}
      />
      {current && <p class="hint">{current.note}</p>}
    </>
  );
}

function PointFields({ index, point: [x, y] }: { index: number; point: Point }) {
  const name = pointName(index);
  const move = undoable((point: Point) => {
    setPoints(points.value.with(index, point));
    revealShape();
  }, `type ${index}`);
  const setDepth = undoable((depth: number) => {
    state.depths.value = state.depths.value.with(index, depth);
  }, `depth ${index}`);
  return (
    <div class="columns">
      <NumberField
        label={`${name} x`}
        value={x}
        {...COORDINATE}
        onChange={(value) => move([value, y])}
      />
      <NumberField
        label={`${name} y`}
        value={y}
        {...COORDINATE}
        onChange={(value) => move([x, value])}
      />
      {isTriangles.value && (
        <NumberField
          label={`${name} depth`}
          value={state.depths.value[index] ?? 0}
          {...DEPTH}
          onChange={setDepth}
        />
      )}
    </div>
  );
}

function extendPolyline() {
  const [x, y] = points.value.at(-1) ?? [0, 0];
  addPoint([x + 3, y + (points.value.length % 2 ? -2 : 2)]);
  revealShape();
}

function PolylineButtons() {
  const count = points.value.length;
  return (
    <>
      <div class="row">
        <button type="button" disabled={!canAddPoint.value} onClick={undoable(extendPolyline)}>
          Add point
        </button>
        <button
          type="button"
          disabled={count <= 2}
          onClick={undoable(() => removePoint(count - 1))}
        >
          Remove last
        </button>
      </div>
      <p class="hint">Or double-click the grid to add a point, and a point to remove it.</p>
    </>
  );
}

export function ShapeControls() {
  return (
    <Section>
      <Presets />
      {points.value.map((point, index) => (
        <PointFields key={index} index={index} point={point} />
      ))}
      {state.mode.value === "polyline" && <PolylineButtons />}
      <Toggle label="Snap to pixel centres" value={state.snap.value} onChange={undoable(setSnap)} />
      <div class="row">
        {!isTriangles.value && (
          <button type="button" onClick={undoable(reversePoints)}>
            Swap ends
          </button>
        )}
        <button type="button" onClick={undoable(resetShape)}>
          Reset
        </button>
        <button type="button" disabled={!canUndo.value} onClick={undo}>
          Undo
        </button>
        <button type="button" disabled={!canRedo.value} onClick={redo}>
          Redo
        </button>
      </div>
    </Section>
  );
}
