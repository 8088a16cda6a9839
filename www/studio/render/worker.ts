import type { ViewOptions } from "../../../pkg/gridlit.js";
import { type ExportFormat, initSync, Model, type Problem } from "../../../pkg/gridlit.js";

/** A script's text, or a file that is not shown in the editor. */
export type Source = { name: string; text: string } | { name: string; blob: Blob };

export type Request = ViewOptions & { width: number; height: number };

export interface Fault {
  message: string;
  place?: Problem;
  /** The WebAssembly instance can no longer be trusted. */
  fatal?: boolean;
}

export type Jobs = typeof jobs;
export type Reply = { result: unknown } | { fault: Fault };

/** The most pixels put on the screen: 8192². */
const MAX_SHOWN_PIXELS = 1 << 26;

const canvas = new OffscreenCanvas(1, 1);
// The hint keeps the canvas in ordinary memory, where the pixels come from.
const context = canvas.getContext("2d", { willReadFrequently: true });
let model: Model;
let ownSize: [number, number] | undefined;

const jobs = {
  /** If this fails, the model before it stays. */
  async load(source: Source) {
    const next =
      "text" in source
        ? Model.fromScript(source.text)
        : Model.fromFile(source.name, new Uint8Array(await source.blob.arrayBuffer()));
    model?.free();
    model = next;
    const { contents, warnings } = model;
    ownSize = contents.size;
    return { contents, warnings };
  },

  draw(options: Request) {
    const [width, height] = ownSize ?? [options.width, options.height];
    if (!context || width * height > MAX_SHOWN_PIXELS || Math.max(width, height) > 16_384)
      throw new Error(`A picture of ${width}×${height} is too large to show. Export it as PNG.`);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const start = performance.now();
    const picture = model.paint(context, options);
    const ms = performance.now() - start;
    return { ...picture, ms, bitmap: canvas.transferToImageBitmap() };
  },

  inspect({ pixel, options }: { pixel: readonly [number, number]; options: Request }) {
    return model.inspect(...pixel, options);
  },

  export({ format, options }: { format: ExportFormat; options: ViewOptions }) {
    return new Blob([model.export(format, options)]);
  },
};

function faultOf(error: unknown): Fault {
  const { message, reason, line, column, from, to } = error as Error & Partial<Problem>;
  if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError)
    return { message, fatal: true };
  return { message, place: reason ? ({ reason, line, column, from, to } as Problem) : undefined };
}

// The first message is the compiled module, and each later one a job.
self.onmessage = async ({ data }: MessageEvent<WebAssembly.Module | [keyof Jobs, never]>) => {
  if (!Array.isArray(data)) return initSync({ module: data });
  const [job, argument] = data as [keyof Jobs, never];
  try {
    const result = await jobs[job](argument);
    postMessage({ result } satisfies Reply, {
      transfer: "bitmap" in result ? [result.bitmap] : [],
    });
  } catch (error) {
    postMessage({ fault: faultOf(error) } satisfies Reply);
  }
};
