import { bind, Section, Segmented, Select, Slider, Toggle } from "../../shared/controls.tsx";
import { needsOf, shownModes } from "../options.ts";
import { isTriangleScript } from "../render/shown.ts";
import { ALGORITHMS, state } from "../state.ts";

const EDGES = [
  { value: "crease", label: "Creases and outlines" },
  { value: "all", label: "All edges" },
] as const;

const SHOWN = [
  { value: "color", label: "Colour" },
  { value: "depth", label: "Depth" },
  { value: "normal", label: "Normals" },
] as const;

const ALGORITHM_CHOICES = ALGORITHMS.map(({ id, name }) => ({ value: id, label: name }));

const square = (side: number) => `${side} × ${side}`;

/** The settings of the modes on the screen. */
export function LookSection() {
  if (isTriangleScript.value) return null;
  const modes = shownModes();
  const { lines, hiding, surfaces } = needsOf(modes);
  return (
    <>
      <Section>
        {surfaces && <Segmented label="Show" choices={SHOWN} {...bind(state.show)} />}
        <div class="row toggles">
          {modes.includes("rays") && <Toggle label="Shadows" {...bind(state.shadows)} />}
          {modes.includes("shaded") && <Toggle label="Smooth meshes" {...bind(state.smooth)} />}
          {surfaces && <Toggle label="Edges on top" {...bind(state.outline)} />}
          {modes.includes("wire") && <Toggle label="Back-face culling" {...bind(state.cull)} />}
          {hiding && <Toggle label="Dash hidden lines" {...bind(state.dashed)} />}
          {hiding && <Toggle label="Intersection lines" {...bind(state.intersections)} />}
        </div>
      </Section>
      <Section title="Edges and pixels">
        {lines && (
          <Segmented label="Edges of meshes and spheres" choices={EDGES} {...bind(state.edges)} />
        )}
        {lines && state.edges.value === "crease" && (
          <Slider
            label="Crease angle"
            min={0}
            max={180}
            text={`${state.crease.value}°`}
            {...bind(state.crease)}
          />
        )}
        {lines && (
          <Select label="Line algorithm" choices={ALGORITHM_CHOICES} {...bind(state.algorithm)} />
        )}
        {surfaces && (
          <Slider
            label="Samples in a pixel"
            min={1}
            max={8}
            text={square(state.samples.value)}
            {...bind(state.samples)}
          />
        )}
        <Slider
          label="Pixel size"
          min={1}
          max={16}
          text={square(state.pixel.value)}
          {...bind(state.pixel)}
        />
      </Section>
    </>
  );
}
