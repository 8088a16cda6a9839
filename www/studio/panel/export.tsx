import { computed, signal } from "@preact/signals";
import { bind, NumberField, Section, Segmented, Select, Toggle } from "../../shared/controls.tsx";
import { renderCommand } from "../command.ts";
import type { ExportFormat } from "../engine.ts";
import { fileOptions } from "../options.ts";
import { exportView, outputName } from "../render/exporting.ts";
import { isTriangleScript, model, pictureSize } from "../render/shown.ts";
import { MARGINS, MILLIMETRES, PAPERS, state } from "../state.ts";
import { CopyButton } from "./copy-button.tsx";

const FORMATS: Record<ExportFormat, string> = {
  svg: "The lines as paths for a plotter, with no stroke twice and little pen travel.",
  png: "The picture. Lines are on white in either theme.",
  bmp: "The picture, uncompressed. Space in the view saves it too.",
  json: "The lines as segments, in image coordinates.",
  stl: "The model's triangles.",
};

const SIZES = [
  { value: "view", label: "As on the screen" },
  ...["1280×720", "1920×1080", "3840×2160", "2048×2048"].map((value) => ({ value, label: value })),
];

const PAPER_CHOICES = [
  ...PAPERS.map((value) => ({ value, label: value.replace(/^./, (first) => first.toUpperCase()) })),
  { value: "custom", label: "Another size" },
  { value: "none", label: "None: in pixels" },
];

const chosenFormat = signal<ExportFormat>("svg");
const chosenSize = signal("view");

const formats = computed((): ExportFormat[] =>
  isTriangleScript.value ? ["png", "bmp"] : (Object.keys(FORMATS) as ExportFormat[]),
);
const format = computed(() =>
  formats.value.includes(chosenFormat.value) ? chosenFormat.value : "png",
);
const size = computed(() =>
  chosenSize.value === "view" ? pictureSize.value : chosenSize.value.split("×").map(Number),
);

const command = computed(() => {
  const input = model.value?.source.name ?? "script.model";
  const options = isTriangleScript.value ? {} : fileOptions(format.value, size.value);
  return renderCommand(input, outputName(input, format.value), options);
});

/** A view that nobody composed always fills the paper. */
const isComposed = computed(() => Boolean(state.camera.value ?? model.value?.contents.camera));

function PaperFields() {
  const paper = state.paper.value;
  const [width, height] = state.sheet.value;
  const setSheet = (...sides: [number, number]) => {
    state.sheet.value = sides;
  };
  return (
    <>
      <div class="columns">
        <Select label="Paper" choices={PAPER_CHOICES} {...bind(state.paper)} />
        {paper !== "none" && (
          <NumberField label="Margin (mm)" {...MARGINS} {...bind(state.margin)} />
        )}
      </div>
      {paper === "custom" && (
        <div class="columns">
          <NumberField
            label="Width (mm)"
            {...MILLIMETRES}
            value={width}
            onChange={(mm) => setSheet(mm, height)}
          />
          <NumberField
            label="Height (mm)"
            {...MILLIMETRES}
            value={height}
            onChange={(mm) => setSheet(width, mm)}
          />
        </div>
      )}
      <div class="row toggles">
        {PAPERS.includes(paper) && <Toggle label="Landscape" {...bind(state.landscape)} />}
        {paper !== "none" && isComposed.value && (
          <Toggle label="Fill the paper" {...bind(state.fit)} />
        )}
      </div>
    </>
  );
}

export function ExportSection() {
  return (
    <Section title="Export">
      <Segmented
        label="Format"
        choices={formats.value.map((value) => ({ value, label: value.toUpperCase() }))}
        {...bind(chosenFormat)}
        value={format.value}
      />
      <p class="hint">{FORMATS[format.value]}</p>
      {format.value === "svg" && <PaperFields />}
      {format.value !== "stl" && !isTriangleScript.value && (
        <Select label="Size" choices={SIZES} {...bind(chosenSize)} />
      )}
      <div class="row">
        <button type="button" class="primary" onClick={() => exportView(format.value, size.value)}>
          Export {format.value.toUpperCase()}
        </button>
        <CopyButton label="Copy command" text={() => command.value} />
      </div>
      <pre class="command">
        {command.value
          .split(/( )/)
          .map((word, i) => (word === " " ? word : <span key={i}>{word}</span>))}
      </pre>
    </Section>
  );
}
