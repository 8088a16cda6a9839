import { signal } from "@preact/signals";
import { forgetText, loadText, savedKeys, saveText } from "../../shared/storage.ts";

/** A script that this browser keeps. */
export interface Draft {
  id: string;
  name: string;
  text: string;
  /** Whether it was typed in here, and so may exist nowhere else. */
  edited: boolean;
  savedAt: number;
}

/**
 * Each draft has its own key, holding a line of JSON and then the bare text. Saving one thus costs
 * nothing for the others, and a long script is never escaped.
 */
const PREFIX = "studio.draft.";

/** Drafts that storage refused. They last as long as the page. */
const refused = new Map<string, Draft>();

function read(key: string): Draft | undefined {
  const saved = loadText(key) ?? "";
  const end = saved.indexOf("\n");
  try {
    const { name, edited, savedAt } = JSON.parse(saved.slice(0, end));
    const id = key.slice(PREFIX.length);
    return { id, name: String(name), edited, savedAt, text: saved.slice(end + 1) };
  } catch {
    return undefined;
  }
}

function write({ id, text, ...about }: Draft): boolean {
  return saveText(PREFIX + id, `${JSON.stringify(about)}\n${text}`);
}

function remove({ id }: Draft) {
  refused.delete(id);
  forgetText(PREFIX + id);
}

/** Read afresh for each change, as another tab may have written since. */
function listed(): Draft[] {
  const saved = savedKeys(PREFIX).flatMap((key) => read(key) ?? []);
  const all = [...refused.values(), ...saved.filter(({ id }) => !refused.has(id))];
  return all.sort((a, b) => b.savedAt - a.savedAt);
}

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Newest first. */
export const drafts = signal(listed());

addEventListener("storage", () => {
  drafts.value = listed();
});
addEventListener("beforeunload", (event) => {
  if ([...refused.values()].some(({ edited }) => edited)) event.preventDefault();
});

/**
 * Saves a script in place of `earlier`, unless another tab has changed that meanwhile: then both
 * are kept. An unedited script replaces only unedited ones of its name.
 */
export function keepDraft(script: Pick<Draft, "name" | "text" | "edited">, earlier?: Draft): Draft {
  const inStore = earlier && read(PREFIX + earlier.id);
  const isOurs = earlier && (refused.has(earlier.id) || !inStore || inStore.text === earlier.text);
  const draft = { ...script, id: isOurs ? earlier.id : newId(), savedAt: Date.now() };
  const isReplaced = (other: Draft) =>
    other.id !== draft.id && !other.edited && other.name === draft.name;
  const replaced = draft.edited ? [] : listed().filter(isReplaced);
  const wereStored = replaced.filter(({ id }) => !refused.has(id));

  // They go first to make room, and come back if that was not enough.
  replaced.forEach(remove);
  if (write(draft)) refused.delete(draft.id);
  else {
    refused.set(draft.id, draft);
    wereStored.forEach(write);
  }
  drafts.value = listed();
  return draft;
}

export function forgetDraft(draft: Draft) {
  remove(draft);
  drafts.value = listed();
}
