import { type Camera, type ViewOptions, viewExtent } from "./engine.ts";

/** A file name as one word of a shell command, which no program takes for an option. */
function shellWord(name: string): string {
  const path = name.startsWith("-") ? `./${name}` : name;
  return /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}

/** The command that writes what `model.export` gives for the same options. */
export function renderCommand(input: string, output: string, options: ViewOptions): string {
  const { width, height, compare, split, diff, intersections, orthographic, ...plain } = options;
  const { creaseAngle, fov, ...sameNames } = plain;
  const flags = {
    size: width && `${width}x${height}`,
    [diff ? "diff" : "split"]: compare,
    "split-at": split,
    "crease-angle": creaseAngle,
    "no-intersections": intersections === false,
    ortho: orthographic,
    ...sameNames,
    ...(orthographic && fov ? { extent: viewExtent(options as Camera) } : { fov }),
  };
  const words = Object.entries(flags)
    .filter(([, value]) => value !== undefined && value !== false)
    .map(([flag, value]) => (value === true ? `--${flag}` : `--${flag} ${value}`));
  return ["gridlit render", shellWord(input), "-o", shellWord(output), ...words].join(" ");
}
