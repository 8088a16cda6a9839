import { signal } from "@preact/signals";

const scheme = matchMedia("(prefers-color-scheme: dark)");
const known = signal(new Map<string, string>());
scheme.addEventListener("change", () => {
  known.value = new Map();
});

/** A variable of theme.css, for canvases. An effect that reads one reruns when the theme changes. */
export function themed(name: string): string {
  const value =
    known.value.get(name) ??
    getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
  known.value.set(name, value);
  return value;
}
