export interface Agreement {
  matched: number;
  total: number;
}

/** The rule that best describes a GPU. */
export interface Fit {
  algorithm: AlgorithmId;
  bits: number;
  /** "up" if it breaks ties as the rule's mirror image does. */
  yAxis: "down" | "up";
  generic: Agreement;
  ties: Agreement;
}

export interface Observation {
  from: [number, number];
  to: [number, number];
  tie: boolean;
  pixels: [number, number][];
}

export interface Survey {
  fit: Fit;
  quality: "exact" | "close" | "poor";
  capture: Observation[];
}
