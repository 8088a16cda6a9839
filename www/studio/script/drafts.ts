import { signal } from "@preact/signals";
import { loadText, saveText } from "../../shared/storage.ts";

/** A script that this browser keeps. */
export interface Draft {
  id: string;
  name: string;
  text: string;
  /** Whether it was typed in here, and so may exist nowhere else. */
  edited: boolean;
  savedAt: number;
}

const KEY = "studio.drafts";

/** Drafts that storage refused. They last as long as the page. */
const refused = new Map<string, Draft>();

/** Read afresh for each change, as another tab may have written since. */
function stored(): Draft[] {
  try {
    const list: Draft[] = JSON.parse(loadText(KEY) ?? "[]");
    return list.filter(({ id, name, text }) =>
      [id, name, text].every((s) => typeof s === "string"),
    );
  } catch {
    return [];
  }
}

function listed(saved = stored()): Draft[] {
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
  const saved = stored();
  const inStore = saved.find(({ id }) => id === earlier?.id);
  const isOurs = earlier && (refused.has(earlier.id) || !inStore || inStore.text === earlier.text);
  const draft = { ...script, id: isOurs ? earlier.id : newId(), savedAt: Date.now() };
  const isReplaced = (other: Draft) =>
    other.id === draft.id || (!draft.edited && !other.edited && other.name === draft.name);

  for (const other of refused.values()) if (isReplaced(other)) refused.delete(other.id);
  const list = [draft, ...saved.filter((other) => !isReplaced(other))];
  const wasSaved = saveText(KEY, JSON.stringify(list));
  if (!wasSaved) refused.set(draft.id, draft);
  drafts.value = listed(wasSaved ? list : saved);
  return draft;
}

export function forgetDraft({ id }: Draft) {
  refused.delete(id);
  saveText(KEY, JSON.stringify(stored().filter((other) => other.id !== id)));
  drafts.value = listed();
}
