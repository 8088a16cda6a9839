import { counted } from "../../shared/words.ts";
import { DEPTH_COLORS } from "../draw/picture.ts";
import { counts, isRendered, isWhole, other, overlay, tally } from "../model/pixels.ts";
import { chosenInfo, chosenRule, otherRule, ruleName } from "../model/rules.ts";
import { isTriangles, pieces } from "../model/shape.ts";
import { state } from "../model/state.ts";
import { answers } from "../model/why.ts";
import { cssColor } from "./Grid.tsx";

function summary(): string {
  const { lit, doubled, whole } = counts.value;
  const parts = [`${counted(lit, "pixel")} lit${whole ? "" : " in view"}`];
  if (overlay.value) {
    const differing = overlay.value.onlyA.count + overlay.value.onlyB.count;
    parts.push(`${counted(differing, "differs", "differ")}${isWhole.value ? "" : " in view"}`);
  } else if ((pieces.value.length > 1 || doubled > 0) && !chosenInfo.value?.antialiased) {
    parts.push(`${doubled.toLocaleString("en")} lit twice`);
    if (!isTriangles.value && whole) parts.push(counted(tally.value.gaps.length, "gap"));
  }
  return parts.join(", ");
}

function Key({ color, mark = "\u00a0", text }: { color: string; mark?: string; text: string }) {
  return (
    <span class="key">
      <span class="swatch" style={{ background: color }} aria-hidden="true">
        {mark}
      </span>
      {text}
    </span>
  );
}

function Legend() {
  if (overlay.value && otherRule.value) {
    const { onlyA, onlyB, both } = overlay.value;
    const doubled = tally.value.doubled.count;
    return (
      <>
        <Key
          color="var(--only-a)"
          mark="A"
          text={`Only ${ruleName(chosenRule.value)}: ${onlyA.count}`}
        />
        <Key
          color="var(--only-b)"
          mark="B"
          text={`Only ${ruleName(otherRule.value)}: ${onlyB.count}`}
        />
        <Key color="var(--both)" text={`Both: ${both.count}`} />
        {doubled > 0 && <span class="key">Outlined, as A lights them twice: {doubled}</span>}
      </>
    );
  }
  if (!isRendered.value || state.show.value !== "depth") return null;
  return (
    <>
      <Key color={cssColor(DEPTH_COLORS[0])} text="Nearest (light)" />
      <Key color={cssColor(DEPTH_COLORS[1])} text="Farthest (dark)" />
    </>
  );
}

export function Readout() {
  const problem = counts.value.problem ?? other.value?.problem;
  const lines = Math.min(
    3,
    (isTriangles.value ? pieces.value.length : 1) * (otherRule.value ? 2 : 1),
  );
  return (
    <div class="readout">
      <p role="status">{summary()}</p>
      <Legend />
      {/* Its height is fixed, so that the grid does not move under the pointer. */}
      <section class="why" aria-label="Why?" aria-live="polite" style={{ "--lines": lines + 1 }}>
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        {answers.value.map(({ about, sentence }) => (
          <p key={about}>
            {about && <span class="hint">{about} · </span>}
            {sentence}
          </p>
        ))}
        {!problem && answers.value.length === 0 && (
          <p class="hint">Why? Point at any pixel to see why it is lit or dark.</p>
        )}
      </section>
    </div>
  );
}
