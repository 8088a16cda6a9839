import { notify } from "./notice.ts";

/** What was saved under `key`. A browser that forbids storage has nothing. */
export function loadText(key: string): string | undefined {
  try {
    return localStorage.getItem(`gridlit.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** The keys that start with `prefix`. */
export function savedKeys(prefix: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`gridlit.${prefix}`));
    return keys.map((key) => key.slice("gridlit.".length));
  } catch {
    return [];
  }
}

export function forgetText(key: string) {
  if (loadText(key) !== undefined) localStorage.removeItem(`gridlit.${key}`);
}

/** Saves the text, or tells the visitor that it could not. */
export function saveText(key: string, text: string): boolean {
  try {
    localStorage.setItem(`gridlit.${key}`, text);
    return true;
  } catch {
    notify(
      "This browser's storage is full or switched off. Your text is still here, but copy it before you leave.",
    );
    return false;
  }
}
