import { batch } from "@preact/signals";
import { Section } from "../../shared/controls.tsx";
import { CheckPanel, CustomEditor } from "../custom/index.ts";
import { allowOwnCode, mayRunOwnCode, shapeKind, usesOwnCode } from "../model/own-code.ts";
import { chosenRule, otherRule } from "../model/rules.ts";
import { isTriangles, setPoints } from "../model/shape.ts";
import { CUSTOM, FIELDS, GPU, type Point, state } from "../model/state.ts";
import { undoable } from "../model/undo.ts";

/** Puts a failing case on the grid, with the visitor's pixels over the rule's. */
function showCase(points: Point[], rule: string) {
  batch(() => {
    if (isTriangles.value) {
      state.fill.value = CUSTOM;
      state.against.value = FIELDS.against.parse(rule);
    } else {
      state.mode.value = points.length > 2 ? "polyline" : "line";
      state.algorithm.value = CUSTOM;
      state.compare.value = rule;
    }
    setPoints(points);
    state.view.value = "overlay";
    state.mirror.value = false;
    state.frame.value = state.why.value = undefined;
  });
}

export function OwnCode() {
  if (!usesOwnCode.value) return null;
  if (!mayRunOwnCode.value) {
    return (
      <Section>
        <p class="hint">
          This link asks for “Your algorithm”. It carries no code: yours stays in your browser.
        </p>
        <button type="button" class="primary" onClick={allowOwnCode}>
          Run my code
        </button>
      </Section>
    );
  }
  const checkable = [chosenRule.value, otherRule.value].find(
    (rule) => rule && ![CUSTOM, GPU, "off"].includes(rule),
  );
  const rule = checkable ?? (isTriangles.value ? FIELDS.fill : FIELDS.compare).initial;
  return (
    <Section>
      <CustomEditor kind={shapeKind.value} />
      <CheckPanel
        kind={shapeKind.value}
        rule={rule}
        bits={state.bits.value}
        yUp={state.yup.value}
        onShowCase={undoable(showCase)}
      />
    </Section>
  );
}
