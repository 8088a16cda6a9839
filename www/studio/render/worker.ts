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

  async draw(options: Request) {
    const [width, height] = ownSize ?? [options.width, options.height];
    if (width * height > MAX_SHOWN_PIXELS || Math.max(width, height) > 16_384)
      throw new Error(`A picture of ${width}×${height} is too large to show. Export it as PNG.`);
    let bitmap!: Promise<ImageBitmap>;
    // One plain copy out of WebAssembly memory: a canvas, or premultiplying, would cost thrice that.
    const putImageData = (pixels: ImageData) => {
      bitmap = createImageBitmap(pixels, { premultiplyAlpha: "none" });
    };
    const start = performance.now();
    const picture = model.paint({ putImageData }, options);
    return { ...picture, ms: performance.now() - start, bitmap: await bitmap };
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

async function answer([job, argument]: [keyof Jobs, never]) {
  try {
    const result = await jobs[job](argument);
    const transfer = "bitmap" in result ? [result.bitmap] : [];
    postMessage({ result } satisfies Reply, { transfer });
  } catch (error) {
    postMessage({ fault: faultOf(error) } satisfies Reply);
  }
}

let queue = Promise.resolve();

// The first message is the compiled module. Each later one is a job, and is answered in its turn.
self.onmessage = ({ data }: MessageEvent) => {
  if (Array.isArray(data)) queue = queue.then(() => answer(data as [keyof Jobs, never]));
  else initSync({ module: data });
};
