import { computed, signal } from "@preact/signals";
import { explainGridTriangles, explainLine } from "../../shared/engine.ts";
import { chosen, counts, type Lit, other } from "./pixels.ts";
import { chosenRule, gridTriangles, lineOptions, otherRule, ruleName } from "./rules.ts";
import { isTriangles, paired, pieces, pointName, shapes } from "./shape.ts";
import { CUSTOM, GPU, type Point, state } from "./state.ts";

export const hovered = signal<Point>();

/** The pixel under the pointer or, failing that, the one last clicked. */
export const askedPixel = computed(() => hovered.value ?? state.why.value);

export interface Answer {
  /** The rule or piece that it is about, where there are several. */
  about: string;
  sentence: string;
}

function observed(lit: Lit | undefined, [x, y]: Point): Answer[] {
  const hits =
    lit?.lists.flatMap(paired).filter((pixel) => pixel[0] === x && pixel[1] === y).length ?? 0;
  const verdict = ["is dark", "is lit"][hits] ?? `is lit ${hits} times`;
  return [{ about: "", sentence: `Pixel (${x}, ${y}) ${verdict}.` }];
}

function aboutTriangles(rule: string, [x, y]: Point): Answer[] {
  return explainGridTriangles(gridTriangles(rule), x, y).map((sentence, index) => {
    const letters = pieces.value[index]?.map(pointName) ?? [];
    // Every triangle's corners are A, B and C to the explainer.
    const renamed = sentence.replace(/\b[ABC]{1,2}\b/g, (name) =>
      [...name].map((letter) => letters["ABC".indexOf(letter)]).join(""),
    );
    return { about: pieces.value.length > 1 ? letters.join("") : "", sentence: renamed };
  });
}

/** For a polyline: the segments that light the pixel, or else one that comes near it. */
function aboutSegments(rule: string, [x, y]: Point, lit: Lit | undefined): Answer[] {
  const distances = shapes.value.map((_, index) =>
    paired(lit?.lists[index] ?? []).reduce(
      (least, pixel) => Math.min(least, Math.hypot(pixel[0] - x, pixel[1] - y)),
      Infinity,
    ),
  );
  const least = Math.min(...distances);
  const nearest = [...shapes.value.entries()].filter(([index]) => distances[index] === least);
  return nearest.slice(0, 2).map(([index, shape]) => ({
    about: shapes.value.length > 1 ? `segment ${index + 1}` : "",
    sentence: explainLine(shape, x, y, lineOptions(rule)),
  }));
}

function answersOf(rule: string, pixel: Point, lit: () => Lit | undefined): Answer[] {
  if (rule === GPU || rule === CUSTOM) return observed(lit(), pixel);
  return isTriangles.value ? aboutTriangles(rule, pixel) : aboutSegments(rule, pixel, lit());
}

export const answers = computed((): Answer[] => {
  const pixel = askedPixel.value;
  if (!pixel || counts.value.problem) return [];
  const first = answersOf(chosenRule.value, pixel, () => chosen.value);
  if (!otherRule.value || other.value?.problem) return first;
  const named = (rule: string) => (answer: Answer) => ({
    ...answer,
    about: [ruleName(rule), answer.about].filter(Boolean).join(", "),
  });
  const second = answersOf(otherRule.value, pixel, () => other.value);
  return [...first.map(named(chosenRule.value)), ...second.map(named(otherRule.value))];
});
