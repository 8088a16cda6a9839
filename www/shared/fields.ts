/** How one value is written in a link. `parse` throws an Error that names what is wrong. */
export interface Field<T> {
  initial: T;
  parse(text: string): T;
  format(value: T): string;
  /** Written even when it has its initial value. */
  always?: boolean;
}

export interface Bounds {
  min: number;
  max: number;
  whole?: boolean;
}

export function quoted(text: string): string {
  return `“${text.length > 30 ? `${text.slice(0, 30)}…` : text}”`;
}

export function parseNumber(text: string, { min, max, whole }: Bounds): number {
  const plain = text.trim().replace("−", "-");
  if (!/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(plain)) {
    const advice = plain.includes(",") ? "; write decimals with a point" : "";
    throw new Error(`${quoted(text)} is not a number${advice}`);
  }
  const value = Number(plain);
  if (whole && !Number.isInteger(value)) throw new Error(`${quoted(text)} is not a whole number`);
  if (value < min || value > max) throw new Error(`${quoted(text)} is outside ${min} to ${max}`);
  return value;
}

export function numberField(initial: number, bounds: Bounds): Field<number> {
  return { initial, parse: (text) => parseNumber(text, bounds), format: String };
}

/** Numbers separated by commas: as many as `initial` has, unless `fits` says otherwise. */
export function numbersField<T extends readonly number[]>(
  initial: T,
  bounds: Bounds,
  fits = (count: number) => count === initial.length,
): Field<T> {
  return {
    initial,
    parse(text) {
      const parts = text.split(",");
      if (!fits(parts.length)) throw new Error(`${quoted(text)} has the wrong count of numbers`);
      return parts.map((part) => parseNumber(part, bounds)) as readonly number[] as T;
    },
    format: (value) => value.join(","),
  };
}

export function choiceField<const T extends string>(
  initial: NoInfer<T>,
  choices: readonly T[],
): Field<T> {
  return {
    initial,
    parse(text) {
      const choice = choices.find((candidate) => candidate === text.trim().toLowerCase());
      if (choice === undefined) throw new Error(`${quoted(text)} is not one of the choices`);
      return choice;
    },
    format: String,
  };
}

export function flagField(initial: boolean): Field<boolean> {
  const { parse } = choiceField("0", ["0", "1"]);
  return { initial, parse: (text) => parse(text) === "1", format: (value) => (value ? "1" : "0") };
}

/** The field, absent until it is set. */
export function optional<T>(field: Field<T>): Field<T | undefined> {
  return {
    initial: undefined,
    parse: field.parse,
    format: (value) => (value === undefined ? "" : field.format(value)),
  };
}

export function always<T>(field: Field<T>): Field<T> {
  return { ...field, always: true };
}
