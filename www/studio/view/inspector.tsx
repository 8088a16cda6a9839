import { NumberField } from "../../shared/controls.tsx";
import type { PixelReport, Vector3 } from "../engine.ts";
import { inspect, inspected, pictureSize, report, surface } from "../render/shown.ts";
import { state } from "../state.ts";

const number = (value: number) => String(Number(value.toPrecision(4)) + 0).replace("-", "−");
const vector = (values: Vector3) => values.map(number).join(", ");
/** For vectors of about unit length, where tiny parts are noise. */
const unit = (values: Vector3) =>
  values.map((value) => number(Number(value.toFixed(3)))).join(", ");

function Swatch({ levels }: { levels: readonly number[] }) {
  return (
    <>
      <span class="swatch" style={{ background: `rgb(${levels.join(" ")})` }} />
      {levels.join(" ")}
    </>
  );
}

function Journey({ origin, direction, hit }: PixelReport) {
  const shape = hit?.triangle === undefined ? "Sphere," : `Triangle ${hit.triangle + 1} of`;
  const facts = {
    "Ray from": vector(origin),
    Along: unit(direction),
    Hits: hit ? `${shape} object ${hit.object + 1}` : "Nothing, so it shows the sky",
    ...(hit && {
      "At t": number(hit.t),
      Point: vector(hit.point),
      Normal: unit(hit.normal),
      Albedo: unit(hit.albedo),
    }),
  };
  return (
    <dl>
      {Object.entries(facts).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Shares({ lights, rgb }: PixelReport) {
  return (
    <table>
      {lights.length > 0 && (
        <thead>
          <tr>
            <td />
            <th scope="col">Arrives</th>
            <th scope="col">Adds</th>
          </tr>
        </thead>
      )}
      <tbody>
        {lights.map(({ intensity, direction, strength, shadowed, color }, index) => (
          <tr
            key={`${index}`}
            title={`Intensity ${unit(intensity)}, travelling along ${unit(direction)}`}
          >
            <th scope="row">Light {index + 1}</th>
            <td>
              {Math.round(strength * 100)}%{shadowed && ", shadow"}
            </td>
            <td>
              <Swatch levels={color.map((channel) => Math.round(channel * 2550) / 10)} />
            </td>
          </tr>
        ))}
        <tr class="total">
          <th scope="row" colSpan={2}>
            {lights.length > 0 ? "Sum, cut to 0–255" : "Sky"}
          </th>
          <td>
            <Swatch levels={rgb} />
          </td>
        </tr>
      </tbody>
    </table>
  );
}

/** A ring around the inspected pixel. */
export function Marker() {
  if (!inspected.value) return null;
  const scale = state.pixel.value / (surface.value?.ratio ?? 1);
  const [left, top] = inspected.value.map((place) => `${(place + 0.5) * scale}px`);
  return <div class="marker" style={{ left, top, "--pixel": `${scale}px` }} />;
}

/** Why the inspected pixel has its colour. */
export function Inspector() {
  if (!inspected.value) return null;
  const [[x, y], [width, height]] = [inspected.value, pictureSize.value];
  return (
    <section class={x < width / 2 ? "inspector right" : "inspector"} aria-label="Pixel">
      <header>
        <NumberField
          label="Column"
          whole
          min={0}
          max={width - 1}
          value={x}
          onChange={(column) => inspect([column, y])}
        />
        <NumberField
          label="Row"
          whole
          min={0}
          max={height - 1}
          value={y}
          onChange={(row) => inspect([x, row])}
        />
        <button type="button" title="Escape" onClick={() => inspect()}>
          Close
        </button>
      </header>
      {report.value && <Journey {...report.value} />}
      {report.value && <Shares {...report.value} />}
    </section>
  );
}
