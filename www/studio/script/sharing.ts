import { batch, effect } from "@preact/signals";
import { quoted } from "../../shared/fields.ts";
import { notify } from "../../shared/notice.ts";
import { loadText, saveText } from "../../shared/storage.ts";
import { fragment, state } from "../state.ts";
import { attachment, home, openDraft, openExample, openText, saveNow } from "./document.ts";
import { FIRST_EXAMPLE, GALLERY } from "./gallery.ts";
import { pack, unpack } from "./packing.ts";

// Keeps what is open and what the address says in step.

/** The id of the example or draft that was last open, in any tab and in this one. */
const LAST_KEY = "studio.last";
const TAB_KEY = "gridlit.studio.tab";
const KEEP = { keepCamera: true };

function inTabStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    // The address holds the script too, if a moment later.
    return undefined;
  }
}

/** Puts what is open into the link's fields. Returns whether it fits. */
async function describe(): Promise<boolean> {
  const [at, file] = [home.value, attachment.value];
  const packed = file || typeof at === "string" ? "" : await pack(at.text);
  if (at !== home.value || file !== attachment.value) return describe();
  const fits = !file && packed !== undefined;
  batch(() => {
    state.example.value = !file && typeof at === "string" ? at : "";
    state.script.value = packed ?? "";
    state.file.value = fits ? "" : (file?.name ?? (at as { name: string }).name);
  });
  return fits;
}

/** Opens what the link names. Returns whether it did. */
async function openLinked(): Promise<boolean> {
  const [example, packed, file] = [state.example.value, state.script.value, state.file.value];
  const text = packed ? await unpack(packed) : undefined;
  if (text !== undefined) openText(undefined, text, KEEP);
  else if (example) openExample(example, KEEP);
  else {
    if (packed) notify("This link is damaged: its script is cut short or altered.");
    else if (file) notify(`A link cannot hold ${quoted(file)}. Open that file to see it.`);
    if (packed || file) state.camera.value = undefined;
    return false;
  }
  return true;
}

function openById(id: string | undefined): boolean {
  if (!GALLERY.some((example) => example.id === id)) return openDraft(id, KEEP);
  openExample(id as string, KEEP);
  return true;
}

export function wasReloaded(): boolean {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return visit?.type === "reload" || visit?.type === "back_forward";
}

/** Opens the first script, and from then on each link that is pasted into the address bar. */
export async function followLinks() {
  // The address lags behind typing, so after a reload the tab's own draft is the newer.
  const own = wasReloaded() ? inTabStorage((storage) => storage.getItem(TAB_KEY)) : undefined;
  const isOpen = (own && openById(own)) || (await openLinked()) || openById(loadText(LAST_KEY));
  if (!isOpen) openExample(FIRST_EXAMPLE, KEEP);

  addEventListener("hashchange", async () => {
    if (!(await openLinked())) describe();
  });
  effect(() => {
    const id = typeof home.value === "string" ? home.value : home.value.id;
    inTabStorage((storage) => storage.setItem(TAB_KEY, attachment.value ? "" : id));
    if (id !== (loadText(LAST_KEY) ?? FIRST_EXAMPLE)) saveText(LAST_KEY, id);
    describe();
  });
}

/** The address of this script and view, unless the script is too long for one. */
export async function currentLink(): Promise<string | undefined> {
  saveNow();
  return (await describe()) ? new URL(`#${fragment.value}`, location.href).href : undefined;
}
