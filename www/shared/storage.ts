import { notify } from "./notice.ts";

/** What was saved under `key`. A browser that forbids storage has nothing. */
export function loadText(key: string): string | undefined {
  try {
    return localStorage.getItem(`gridlit.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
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
