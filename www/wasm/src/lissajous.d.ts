/** x = sin(a·t + δ), y = sin(b·t), drawn once with sub-pixel ends and once with snapped ends. */
export interface LissajousScene {
  width: number;
  height: number;
  /** a and b. */
  frequencies: [number, number];
  /** The number in each of the two figures. */
  segments: number;
}

export type LitBy = "neither" | "cpuOnly" | "gpuOnly" | "both";

export interface LitCounts {
  cpuOnly: number;
  gpuOnly: number;
  both: number;
}

export interface Comparison {
  subpixel: LitCounts;
  snapped: LitCounts;
}

export interface Blame {
  snapped: boolean;
  /** The segment's place in its figure, from 0. */
  index: number;
  segment: { from: [number, number]; to: [number, number] };
  /** Why the CPU's algorithm lights the pixel or leaves it dark. */
  reason: string;
}

export interface Standings {
  frames: number;
  /** Closest to the GPU first. */
  rows: { algorithm: AlgorithmId; mean: number }[];
}
