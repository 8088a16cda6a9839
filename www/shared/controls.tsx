import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { type Bounds, parseNumber } from "./fields.ts";
import { messageOf } from "./notice.ts";

interface Control<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

export interface Choice<T> {
  value: T;
  label: string;
  /** Neighbouring choices with the same group share a heading. */
  group?: string;
}

/** A part of the side panel. With a title it folds away. */
export function Section(props: { title?: string; open?: boolean; children: ComponentChildren }) {
  const content = <div class="stack">{props.children}</div>;
  if (!props.title) return <div class="section">{content}</div>;
  return (
    <details class="section" open={props.open}>
      <summary>{props.title}</summary>
      {content}
    </details>
  );
}

/** Applies each valid number as it is typed, and says what is wrong with any other text. */
export function NumberField({ label, value, onChange, ...bounds }: Control<number> & Bounds) {
  const id = useId();
  const draft = useSignal<{ text: string; over: number; problem?: string }>();
  // A draft lasts until the value is changed from elsewhere, as by a drag.
  const shown = draft.value?.over === value ? draft.value : undefined;
  function edit(text: string) {
    try {
      const typed = parseNumber(text, bounds);
      draft.value = { text, over: typed };
      onChange(typed);
    } catch (error) {
      draft.value = { text, over: value, problem: messageOf(error) };
    }
  }
  const unfinished = /^\s*[-+−]?\.?$/.test(shown?.text ?? "x");
  const problem = unfinished ? undefined : shown?.problem;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        autocomplete="off"
        spellcheck={false}
        value={shown?.text ?? String(value)}
        aria-invalid={Boolean(problem)}
        onInput={(event) => edit(event.currentTarget.value)}
        onBlur={() => {
          if (!problem) draft.value = undefined;
        }}
      />
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}

export function Slider(
  props: Control<number> & { min: number; max: number; step?: number; text?: string },
) {
  const id = useId();
  return (
    <div class="field">
      <div class="field-heading">
        <label for={id}>{props.label}</label>
        <span>{props.text ?? props.value}</span>
      </div>
      <input
        id={id}
        type="range"
        min={props.min}
        max={props.max}
        step={props.step}
        value={props.value}
        aria-valuetext={props.text}
        onInput={(event) => props.onChange(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

export function Select<T extends string>(props: Control<T> & { choices: readonly Choice<T>[] }) {
  const id = useId();
  const groups = [...new Set(props.choices.map((choice) => choice.group))];
  const options = (group: string | undefined) =>
    props.choices
      .filter((choice) => choice.group === group)
      .map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ));
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value as T)}
      >
        {groups.map((group) =>
          group ? (
            <optgroup key={group} label={group}>
              {options(group)}
            </optgroup>
          ) : (
            options(group)
          ),
        )}
      </select>
    </div>
  );
}

/** A few choices side by side. */
export function Segmented<T extends string>(props: Control<T> & { choices: readonly Choice<T>[] }) {
  const name = useId();
  return (
    <fieldset class="segmented" aria-label={props.label}>
      {props.choices.map(({ value, label }) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}

export function Toggle({ label, value, onChange }: Control<boolean>) {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

/** The props that tie a control to a signal: `<Toggle label="Diamonds" {...bind(diamonds)} />`. */
export function bind<T>(signal: { value: T }) {
  return {
    value: signal.value,
    onChange(value: T) {
      signal.value = value;
    },
  };
}
