import { signal } from "@preact/signals";

/** The message in the bar under the header. */
export const notice = signal<string>();

export function notify(message: string | undefined) {
  notice.value = message;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
