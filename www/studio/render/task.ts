import { signal } from "@preact/signals";

/** Work that runs again when asked, but never twice at once: the latest request wins. */
export class Task {
  readonly busy = signal(false);
  #wanted = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly work: () => Promise<void>) {}

  async request() {
    this.#wanted = true;
    if (this.busy.peek()) return;
    this.busy.value = true;
    try {
      // Changes made together make one request, and the work runs outside the caller's effect.
      await undefined;
      while (this.#wanted) {
        this.#wanted = false;
        await this.work();
        clearTimeout(this.#timer);
      }
    } finally {
      this.busy.value = false;
    }
  }

  /** Forgets a request that has not started. */
  withdraw() {
    this.#wanted = false;
  }

  /** Calls `stop` if the work under way has not ended in `ms`. A later call starts the wait anew. */
  abandonAfter(ms: number, stop: () => void) {
    clearTimeout(this.#timer);
    if (this.busy.peek()) this.#timer = setTimeout(stop, ms);
  }
}
