import { signal } from "@preact/signals";

export const customVersion = signal(0);
export const CustomEditor = (_: { kind: string }) => null;
export const CheckPanel = (_: Record<string, unknown>) => null;
export const runCustom = (_kind: string, _shapes: number[][]): Promise<Int32Array[]> =>
  Promise.reject(new Error("no code"));
