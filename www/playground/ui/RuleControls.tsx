import { ALGORITHM_CHOICES } from "../../shared/catalog.ts";
import { bind, type Choice, Section, Segmented, Select } from "../../shared/controls.tsx";
import { allowOwnCode } from "../model/own-code.ts";
import { isRendered } from "../model/pixels.ts";
import { chosenInfo, ruleName, view } from "../model/rules.ts";
import { isTriangles } from "../model/shape.ts";
import { CUSTOM, FILL_RULES, GPU, state } from "../model/state.ts";
import { Derivation } from "./Derivation.tsx";

const VIEWS = [
  { value: "single", label: "Draw" },
  { value: "overlay", label: "Compare" },
  { value: "all", label: "All" },
  { value: "step", label: "Step" },
] as const;

const named = <T extends string>(rules: readonly T[], group?: string): Choice<T>[] =>
  rules.map((value) => ({ value, label: ruleName(value), group }));

function RuleSelect<T extends string>(props: {
  label: string;
  rule: { value: T };
  choices: Choice<T>[];
}) {
  function choose(rule: T) {
    if (rule === CUSTOM) allowOwnCode();
    props.rule.value = rule;
  }
  return (
    <Select
      label={props.label}
      choices={props.choices}
      value={props.rule.value}
      onChange={choose}
    />
  );
}

function ViewChoice() {
  const choices = VIEWS.filter(({ value }) => value !== "all" || !isTriangles.value);
  return <Segmented label="View" choices={choices} {...bind(state.view)} value={view.value} />;
}

function LineRules() {
  return (
    <Section>
      <RuleSelect
        label="Algorithm"
        rule={state.algorithm}
        choices={[...ALGORITHM_CHOICES, ...named([CUSTOM], "Other")]}
      />
      <Derivation />
      {chosenInfo.value && (
        <p class="hint">
          {chosenInfo.value.summary} {chosenInfo.value.ties}
          {state.mirror.value &&
            chosenInfo.value.family === "gpu" &&
            " Here the rule is mirrored, so up and down change places."}
        </p>
      )}
      <ViewChoice />
      {view.value === "overlay" && (
        <RuleSelect
          label="Compare with"
          rule={state.compare}
          choices={[...named([GPU, CUSTOM], "Other"), ...ALGORITHM_CHOICES]}
        />
      )}
    </Section>
  );
}

const SHADINGS = [
  { value: "flat", label: "Flat" },
  { value: "interpolated", label: "Interpolated" },
] as const;
const BUFFERS = [
  { value: "colour", label: "Colour" },
  { value: "depth", label: "Depth" },
  { value: "overdraw", label: "Overdraw" },
] as const;

function TriangleRules() {
  return (
    <Section>
      <RuleSelect
        label="Fill rule"
        rule={state.fill}
        choices={named([...FILL_RULES, CUSTOM] as const)}
      />
      <ViewChoice />
      {view.value === "overlay" && (
        <RuleSelect
          label="Compare with"
          rule={state.against}
          choices={named([GPU, CUSTOM, ...FILL_RULES] as const)}
        />
      )}
      {view.value !== "overlay" && isRendered.value && (
        <>
          <Segmented label="Buffer" choices={BUFFERS} {...bind(state.show)} />
          <Segmented label="Shading" choices={SHADINGS} {...bind(state.shading)} />
        </>
      )}
    </Section>
  );
}

export function RuleControls() {
  return isTriangles.value ? <TriangleRules /> : <LineRules />;
}
