import { signal } from "@preact/signals";
import { loadText, saveText } from "../../shared/storage.ts";
import { type Kind, STARTERS } from "./starters.ts";

/** Half-typed code is not run: a loop may not have its end yet. */
const SETTLE_MS = 350;

const keyOf = (kind: Kind) => `algorithm.${kind}`;
const saved = (kind: Kind) => signal(loadText(keyOf(kind)) ?? STARTERS[kind]);

/** The visitor's code. It comes only from their keyboard or their browser's storage. */
export const code = { line: saved("line"), triangle: saved("triangle") };

/** Changes once an edit has settled. */
export const customVersion = signal(0);

let settling: ReturnType<typeof setTimeout> | undefined;

export function editCode(kind: Kind, text: string) {
  code[kind].value = text;
  saveText(keyOf(kind), text);
  clearTimeout(settling);
  settling = setTimeout(() => customVersion.value++, SETTLE_MS);
}
