import type { Choice } from "./controls.tsx";
import { type AlgorithmId, type AlgorithmInfo, algorithms } from "./engine.ts";

const FAMILY_NAMES = {
  dda: "Sampling",
  bresenham: "Bresenham",
  gpu: "GPU rules",
  area: "Wider lines",
};

export const CATALOG = algorithms();
export const ALGORITHM_IDS = CATALOG.map(({ id }) => id);

export const ALGORITHM_CHOICES: Choice<AlgorithmId>[] = CATALOG.map(({ id, name, family }) => ({
  value: id,
  label: name,
  group: FAMILY_NAMES[family],
}));

export function infoOf(id: string): AlgorithmInfo | undefined {
  return CATALOG.find((info) => info.id === id);
}
