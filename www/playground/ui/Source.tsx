import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { sourceListing } from "../../shared/engine.ts";
import { earlierStep } from "./Derivation.tsx";

const TOKENS =
  /(\/\/.*)|\b(as|const|else|enum|fn|for|if|impl|let|match|move|mut|pub|self|struct|use)\b|\b(\d[\d.]*)\b/g;

function highlighted(text: string) {
  // With capturing groups, `split` gives plain text, comment, keyword, number, plain text, ….
  const kinds = [undefined, "code-comment", "code-keyword", "code-number"];
  return text.split(TOKENS).map(
    (part, i) =>
      part && (
        <span key={i} class={kinds[i % 4]}>
          {part}
        </span>
      ),
  );
}

/** An algorithm's real source file, with one line picked out. */
export function Source({
  algorithm,
  file,
  line,
}: {
  algorithm: string;
  file: string;
  line: number;
}) {
  const scroller = useRef<HTMLPreElement>(null);
  const rows = useMemo(() => {
    const earlier = earlierStep(algorithm);
    const comparable =
      earlier && algorithm !== "bresenham" ? sourceListing(earlier, "") : undefined;
    return sourceListing(algorithm, file).map(({ number, text }) => ({
      number,
      code: highlighted(text),
      changed: comparable?.every((old) => old.text !== text) && !/^(\/\/|pub fn)/.test(text),
    }));
  }, [algorithm, file]);

  useLayoutEffect(() => {
    const [box, current] = [
      scroller.current,
      scroller.current?.querySelector<HTMLElement>("[aria-current]"),
    ];
    if (!box || !current) return;
    const offset = current.offsetTop - box.scrollTop;
    if (offset < 20 || offset > box.clientHeight - 40)
      box.scrollTop = current.offsetTop - box.clientHeight / 2;
  });

  return (
    <figure class="source">
      <figcaption class="hint">
        {file}
        {rows.some((row) => row.changed) && " · + marks what changed from the step before"}
      </figcaption>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must take the keyboard */}
      <pre ref={scroller} tabIndex={0}>
        {rows.map(({ number, code, changed }) => (
          <div key={number} aria-current={number === line ? "step" : undefined}>
            <span class="line-number">
              {number}
              {changed ? "+" : " "}
            </span>
            {code}
          </div>
        ))}
      </pre>
    </figure>
  );
}
