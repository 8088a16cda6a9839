import { batch, computed, effect, type Signal, signal } from "@preact/signals";
import { type Field, quoted } from "./fields.ts";
import { messageOf, notify } from "./notice.ts";

type Fields = Record<string, Field<unknown>>;
type Signals<F extends Fields> = { [K in keyof F]: Signal<F[K]["initial"]> };

/** Browsers refuse a page that rewrites its address more than about three times a second. */
const WRITE_INTERVAL_MS = 350;

/** One signal a field, kept in step with the address's fragment. */
export function linkedState<F extends Fields>(fields: F) {
  const entries = Object.entries(fields).map(([key, field]) => ({
    key,
    field,
    cell: signal(field.initial),
  }));

  const fragment = computed(() =>
    entries
      .map(({ key, field, cell }) => ({ key, field, text: field.format(cell.value) }))
      .filter(({ field, text }) => field.always || text !== field.format(field.initial))
      .map(({ key, text }) => `${key}=${encodeURIComponent(text).replaceAll("%2C", ",")}`)
      .join("&"),
  );

  function parse(text: string) {
    const values = new Map<string, unknown>();
    for (const [key, value] of new URLSearchParams(text)) {
      const field = entries.find((entry) => entry.key === key)?.field;
      if (!field) throw new Error(`${quoted(key)} is not a setting`);
      try {
        values.set(key, field.parse(value));
      } catch (error) {
        throw new Error(`in ${key}, ${messageOf(error)}`);
      }
    }
    return values;
  }

  /** Sets every field from a fragment, or to its initial value if the fragment is damaged. */
  function restore(text: string) {
    let values = new Map<string, unknown>();
    try {
      values = parse(text);
    } catch (error) {
      notify(`This link is damaged (${messageOf(error)}), so you see the default view.`);
    }
    batch(() => {
      for (const { key, field, cell } of entries)
        cell.value = values.has(key) ? values.get(key) : field.initial;
    });
  }

  let written = "";
  let timer: ReturnType<typeof setTimeout> | undefined;
  function write() {
    clearTimeout(timer);
    timer = undefined;
    if (fragment.value === written) return;
    written = fragment.value;
    history.replaceState(history.state, "", `#${written}`);
  }

  function read() {
    notify(undefined);
    restore(location.hash.slice(1));
    written = fragment.value;
  }

  read();
  addEventListener("hashchange", read);
  effect(() => {
    if (fragment.value !== written) timer ??= setTimeout(write, WRITE_INTERVAL_MS);
  });
  // The address is current as soon as a gesture ends, so it can be copied or reloaded at once.
  for (const type of ["pointerup", "click", "keyup", "change"]) addEventListener(type, write);
  addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.type === "text") write();
  });

  const state = Object.fromEntries(entries.map(({ key, cell }) => [key, cell])) as Signals<F>;
  return { state, fragment, restore };
}
