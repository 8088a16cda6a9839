import { useId, useRef } from "preact/hooks";
import { code, editCode } from "./code.ts";
import { failure } from "./drawing.ts";
import { breakLine, shiftLines, type } from "./indent.ts";
import { type Kind, STARTERS } from "./starters.ts";
import "./custom.css";

function LineNumbers({ text }: { text: string }) {
  const numbers = text.split("\n").map((_, index) => `${index + 1}\n`);
  const failed = failure.value?.line;
  if (!failed) return numbers.join("");
  return (
    <>
      {numbers.slice(0, failed - 1).join("")}
      <mark>{numbers[failed - 1]}</mark>
      {numbers.slice(failed).join("")}
    </>
  );
}

export function CustomEditor({ kind }: { kind: Kind }) {
  const id = useId();
  const area = useRef<HTMLTextAreaElement>(null);
  const gutter = useRef<HTMLPreElement>(null);
  // Tab indents only once the visitor has clicked or typed here, so tabbing through is not caught.
  const isEditing = useRef(false);
  const text = code[kind].value;

  function press(event: KeyboardEvent) {
    if (!area.current || event.ctrlKey || event.metaKey || event.altKey || event.isComposing)
      return;
    if (event.key === "Tab" && isEditing.current) shiftLines(area.current, event.shiftKey);
    else if (event.key === "Enter") breakLine(area.current);
    else {
      if (event.key !== "Tab" && event.key !== "Shift") isEditing.current = event.key !== "Escape";
      return;
    }
    event.preventDefault();
  }

  function restoreStarter() {
    if (!area.current) return;
    area.current.select();
    type(area.current, STARTERS[kind]);
  }

  return (
    <div class="field">
      <div class="code-heading">
        <label for={id}>Your code, in JavaScript</label>
        <button
          type="button"
          title="Undo in the editor brings your code back"
          disabled={text === STARTERS[kind]}
          onClick={restoreStarter}
        >
          Restore starter
        </button>
      </div>
      <div class="code-editor" key={kind}>
        <div class="code-gutter" aria-hidden="true">
          <pre ref={gutter}>
            <LineNumbers text={text} />
          </pre>
        </div>
        <textarea
          id={id}
          ref={area}
          value={text}
          rows={14}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          autocorrect="off"
          aria-describedby={`${id}-keys`}
          onInput={(event) => editCode(kind, event.currentTarget.value)}
          onKeyDown={press}
          onPointerDown={() => {
            isEditing.current = true;
          }}
          onBlur={() => {
            isEditing.current = false;
          }}
          onScroll={({ currentTarget }) =>
            gutter.current?.style.setProperty("top", `${-currentTarget.scrollTop}px`)
          }
        />
      </div>
      {failure.value && <p class="problem code-problem">{failure.value.message}</p>}
      <p class="hint" id={`${id}-keys`}>
        Saved in this browser. Tab indents; Esc then Tab leaves.
      </p>
    </div>
  );
}
