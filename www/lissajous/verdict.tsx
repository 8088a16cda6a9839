import { infoOf } from "../shared/catalog.ts";
import { download } from "../shared/download.ts";
import type { Agreement, Survey } from "../shared/engine.ts";
import { counted } from "../shared/words.ts";
import { device, deviceProblem, rendererName, survey } from "./device.ts";

function share({ matched, total }: Agreement): string {
  return `${matched.toLocaleString("en")} of ${total.toLocaleString("en")}`;
}

function Finding({ fit, quality }: Survey) {
  const rule = (
    <strong title={infoOf(fit.algorithm)?.summary}>
      {fit.algorithm} at {counted(fit.bits, "bit")}
      {fit.yAxis === "up" && ", mirrored in y"}
    </strong>
  );
  const agreement = `${share(fit.generic)} random segments and ${share(fit.ties)} ties`;
  if (quality === "exact") {
    const total = counted(fit.generic.total + fit.ties.total, "test segment");
    return (
      <p>
        This GPU follows {rule} exactly: all {total} match, ties included.
      </p>
    );
  }
  if (quality === "close") {
    return (
      <p>
        This GPU follows {rule} closely: {agreement} match.
      </p>
    );
  }
  return (
    <p>
      No rule here fits this GPU. The nearest, {rule}, is a poor fit: only {agreement} match.
    </p>
  );
}

function downloadCapture({ capture }: Survey) {
  download("gpu-lines.jsonl", capture.map((row) => `${JSON.stringify(row)}\n`).join(""));
}

/** Which rule the GPU was found to follow. */
export function Verdict() {
  const found = survey.value;
  const name = device.value && rendererName(device.value);
  return (
    <section class="verdict stack" aria-labelledby="verdict">
      <h2 id="verdict">Which rule does this GPU follow?</h2>
      {found ? (
        <>
          <Finding {...found} />
          <details class="hint">
            <summary>How this was measured</summary>
            <p>
              WebGL drew the test segments when the page opened, and every algorithm, precision and
              y direction was tried against its pixels.
              {name && ` The renderer’s name played no part: ${name}.`}
            </p>
          </details>
          <button type="button" onClick={() => downloadCapture(found)}>
            Download the capture (JSON Lines)
          </button>
        </>
      ) : (
        <p class="hint">It cannot be measured: {deviceProblem.value}.</p>
      )}
    </section>
  );
}
