import { batch, computed, signal } from "@preact/signals";
import type { Source } from "../render/worker.ts";
import { type Draft, drafts, forgetDraft, keepDraft } from "./drafts.ts";
import { FIRST_EXAMPLE, GALLERY } from "./gallery.ts";

// What is open. Every script but an untouched example is a draft, so opening another loses nothing.

/** The most that the editor holds, in bytes or characters. Longer scripts are only drawn. */
export const MAX_EDITED_LENGTH = 8 << 20;
const SAVE_DELAY_MS = 300;

export const script = signal({ name: "", text: "" });
/** The script as it was when opened. The editor starts anew when this changes. */
export const opened = signal({ name: "", text: "" });
/** The id of the untouched example that is open, or else the script's draft. */
export const home = signal<string | Draft>(FIRST_EXAMPLE);
/** A mesh or a very long script, drawn in place of the editor's script. */
export const attachment = signal<{ name: string; blob: Blob }>();
export const source = computed((): Source => attachment.value ?? script.value);

let saveTimer: ReturnType<typeof setTimeout> | undefined;
let needsFraming = false;

/** Whether `loaded` is the first good source since something new was opened. */
export function takeCameraReset(loaded: Source): boolean {
  if (!needsFraming || loaded.name !== source.value.name) return false;
  needsFraming = false;
  return true;
}

export function saveNow() {
  if (saveTimer === undefined) return;
  clearTimeout(saveTimer);
  saveTimer = undefined;
  const earlier = typeof home.value === "string" ? undefined : home.value;
  home.value = keepDraft({ ...script.value, edited: true }, earlier);
}

// Capturing puts this before the warning about drafts that storage refused.
addEventListener("beforeunload", saveNow, { capture: true });
addEventListener("pagehide", saveNow);
addEventListener("visibilitychange", saveNow);

export function edit(text: string) {
  script.value = { name: script.value.name, text };
  clearTimeout(saveTimer);
  saveTimer = setTimeout(saveNow, SAVE_DELAY_MS);
}

export interface Opening {
  keepCamera?: boolean;
}

function open({ name, text }: Draft | (typeof GALLERY)[0], at: string | Draft, how?: Opening) {
  needsFraming = !how?.keepCamera;
  batch(() => {
    opened.value = script.value = { name, text };
    attachment.value = undefined;
    home.value = at;
  });
}

export function openExample(id: string, how?: Opening) {
  saveNow();
  const example = GALLERY.find((candidate) => candidate.id === id);
  if (example) open(example, id, how);
}

/** Returns whether there is such a draft. */
export function openDraft(id: string | undefined, how?: Opening): boolean {
  saveNow();
  const draft = drafts.value.find((candidate) => candidate.id === id);
  if (draft) open(draft, draft, how);
  return draft !== undefined;
}

/** Opens text from a file or a link. */
export function openText(name: string | undefined, written: string, how?: Opening) {
  saveNow();
  // The editor has one kind of line end, and places in faults must match it.
  const text = written.replace(/\r\n?/g, "\n");
  const known = drafts.value.find(
    (draft) => draft.text === text && draft.name === (name ?? draft.name),
  );
  const draft = known ?? keepDraft({ name: name ?? "shared.model", text, edited: false });
  open(draft, draft, how);
}

export function attach(file: { name: string; blob: Blob } | undefined, how?: Opening) {
  needsFraming = !how?.keepCamera;
  attachment.value = file;
}

/** Runs the same source again. */
export function rerun() {
  if (attachment.value) attachment.value = { ...attachment.value };
  else script.value = { ...script.value };
}

export function deleteOpenDraft() {
  saveNow();
  if (typeof home.value !== "string") forgetDraft(home.value);
  openExample(FIRST_EXAMPLE);
}
