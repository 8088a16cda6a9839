import type { Kind } from "./starters.ts";

/** The most pixels that one run of the code may plot for the shapes on the grid, or for one case. */
const MAX_PLOTS = 1_000_000;
const SCRIPT_NAME = "your-algorithm.js";
/** `new Function` puts two lines before the code. */
const HEADER_LINES = 2;

/** Turns the visitor's code into a function from shapes to the x, y pairs that each plots. */
export function compile(kind: Kind, source: string, beforeCall: (shape: number[]) => void) {
  const ending = `\n;return typeof ${kind} === "function" && ${kind};\n//# sourceURL=${SCRIPT_NAME}`;
  const draw = new Function(source + ending)();
  if (typeof draw !== "function") throw new Error(`there is no function named ${kind}`);

  return (shapes: number[][]): Int32Array[] => {
    let plots = 0;
    return shapes.map((shape) => {
      const flat: number[] = [];
      beforeCall(shape);
      draw(...shape, (x: number, y: number) => {
        if (x !== (x | 0) || y !== (y | 0))
          throw new Error(
            `plot(${x}, ${y}) needs two whole numbers, within ±2³¹; for whole-number ends, set Sub-pixel bits to 0`,
          );
        if (++plots > MAX_PLOTS)
          throw new Error(
            `it plots more than the limit of ${MAX_PLOTS.toLocaleString("en")} pixels`,
          );
        flat.push(x, y);
      });
      return Int32Array.from(flat);
    });
  };
}

/** The line of the visitor's code at which `error` arose, if the browser says. */
export function lineOf(error: unknown): number | undefined {
  if (!(error instanceof Error)) return undefined;
  const inStack = Number(error.stack?.split(`${SCRIPT_NAME}:`)[1]?.split(":")[0]);
  const line = inStack || (error instanceof SyntaxError ? reportedLine(error) : 0);
  return line > HEADER_LINES ? line - HEADER_LINES : undefined;
}

/** A syntax error's place is in no stack, but it is given to listeners for uncaught errors. */
function reportedLine(error: SyntaxError): number {
  let line = 0;
  const note = (event: ErrorEvent) => {
    event.preventDefault();
    line = event.lineno;
  };
  addEventListener("error", note, { once: true });
  reportError(error);
  return line;
}
