import { Slider } from "../../shared/controls.tsx";
import { counted } from "../../shared/words.ts";
import { chosenRule } from "../model/rules.ts";
import { pieces, pointName } from "../model/shape.ts";
import {
  goToStep,
  lastStep,
  playing,
  scanline,
  stepIndex,
  stepsTaken,
  togglePlaying,
  trace,
} from "../model/stepping.ts";
import { Source } from "./Source.tsx";

const shortened = (value: number | boolean) =>
  String(typeof value === "number" ? Number(value.toFixed(4)) : value);

function Transport() {
  const [index, last] = [stepIndex.value, lastStep.value];
  const position = `${index + 1} of ${last + 1}${trace.value.truncated ? " (the first only)" : ""}`;
  return (
    <div class="transport">
      <button type="button" class="primary" onClick={togglePlaying}>
        {playing.value ? "Pause" : "Play"}
      </button>
      <button type="button" aria-label="Previous step" onClick={() => goToStep(index - 1)}>
        ‹
      </button>
      <button type="button" aria-label="Next step" onClick={() => goToStep(index + 1)}>
        ›
      </button>
      <Slider
        label="Progress"
        min={0}
        max={last}
        value={index}
        text={position}
        onChange={goToStep}
      />
    </div>
  );
}

function Variables() {
  const values = new Map(
    stepsTaken.value.flatMap((step) => step.variables).map(({ name, value }) => [name, value]),
  );
  const changed = stepsTaken.value.at(-1)?.variables.map(({ name }) => name);
  if (values.size === 0) return null;
  return (
    <table class="variables" aria-label="Variables">
      <tbody>
        {[...values].map(([name, value]) => (
          <tr key={name} class={changed?.includes(name) ? "changed" : undefined}>
            <th scope="row">{name}</th>
            <td>{shortened(value)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function LineStep() {
  const step = stepsTaken.value.at(-1);
  return (
    <>
      <div class="stack">
        <Transport />
        <p class="step-text">{step?.text ?? "There is nothing to step through."}</p>
        <Variables />
      </div>
      {step?.file && <Source algorithm={chosenRule.value} file={step.file} line={step.line} />}
    </>
  );
}

function ScanlineStep({ y, left, spans, depths, x, calls }: NonNullable<typeof scanline.value>) {
  const nameOf = (triangle: number) => pieces.value[triangle]?.map(pointName).join("");
  const depthAt = (column: number) => depths[column - left]?.toPrecision(3);
  return (
    <>
      <div class="stack">
        <Transport />
        <p class="step-text">
          Scanline {y} has {counted(spans.length, "visible span")}. The numbers along it are its
          depth buffer.
        </p>
        {spans.length > 0 && (
          <table aria-label="Spans">
            <thead>
              <tr>
                <th>Triangle</th>
                <th>Columns</th>
                <th>Depth</th>
              </tr>
            </thead>
            <tbody>
              {spans.map((span) => (
                <tr key={span.left}>
                  <td>
                    {span.triangle} ({nameOf(span.triangle)})
                  </td>
                  <td>
                    {span.left} to {span.right - 1}
                  </td>
                  <td>
                    {depthAt(span.left)} to {depthAt(span.right - 1)}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </div>
      {x !== undefined && (
        <div class="stack">
          <p class="hint">
            How pixel ({x}, {y}) gets its colour. Point at another column to see that.
          </p>
          <table class="registers" aria-label="Registers">
            <thead>
              <tr>
                <th>Register</th>
                <th>Call</th>
                <th>Red, green, blue</th>
              </tr>
            </thead>
            <tbody>
              {calls.map(({ call, register, color }) => (
                <tr key={call + register}>
                  <td>{register === undefined ? "pixel" : `r${register}`}</td>
                  <td>
                    <code>{call}</code>
                  </td>
                  <td class="key">
                    <span class="swatch" style={{ background: `rgb(${color.join(" ")})` }} />
                    {color
                      .map((level) => Math.abs(level).toFixed(register === undefined ? 0 : 1))
                      .join(", ")}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </>
  );
}

export function Stepper() {
  return (
    <section class="drawer stepper" aria-label="Steps">
      {scanline.value ? <ScanlineStep {...scanline.value} /> : <LineStep />}
    </section>
  );
}
