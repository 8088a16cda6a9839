import { signal } from "@preact/signals";
import { code } from "./code.ts";
import { CodeError, Sandbox } from "./sandbox.ts";
import type { Kind } from "./starters.ts";

/** How the latest run failed, for the editor to show. */
export const failure = signal<CodeError>();

const sandbox = new Sandbox();
let running: Promise<unknown> = Promise.resolve();
let lastSource: string | undefined;
let latestCall = 0;

/**
 * The x, y pairs that the visitor's code plots for each shape, in order. A call that is overtaken
 * by another before its turn is rejected, so a drag builds up no queue.
 */
export function runCustom(kind: Kind, shapes: number[][]): Promise<Int32Array[]> {
  const call = ++latestCall;
  const source = code[kind].peek();
  // Mended code does not wait for the old code's endless loop, nor inherit its globals.
  if (source !== lastSource) sandbox.stop();
  lastSource = source;

  const result = running.then(() => {
    if (call !== latestCall) throw new Error("A later call overtook this one.");
    return sandbox.run({ kind, source, shapes });
  });
  running = result.then(
    () => {
      failure.value = undefined;
    },
    (error) => {
      if (error instanceof CodeError) failure.value = error;
    },
  );
  return result;
}
