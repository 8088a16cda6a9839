import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import { effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { notify } from "../../shared/notice.ts";
import type { Problem } from "../engine.ts";
import { loadFault, model } from "../render/shown.ts";
import { edit, MAX_EDITED_LENGTH, opened, script } from "./document.ts";
import { modelLanguage } from "./language.ts";

// Tab is not bound, so it leaves the editor.
const extensions = [
  lineNumbers(),
  highlightActiveLineGutter(),
  history(),
  keymap.of([...defaultKeymap, ...historyKeymap]),
  modelLanguage,
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ "aria-label": "Script", tabindex: "0" }),
  EditorView.updateListener.of(({ docChanged, state }) => docChanged && edit(state.doc.toString())),
  EditorState.changeFilter.of(({ newDoc }) => {
    if (newDoc.length <= MAX_EDITED_LENGTH) return true;
    notify("The editor holds 8 MiB at most. Open a longer script as a file.");
    return false;
  }),
];

let editor: EditorView | undefined;

export function revealInEditor({ from, to }: Problem) {
  if (!editor || to > editor.state.doc.length) return;
  editor.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
  editor.focus();
}

/** The faults in the editor's present text, unless that has yet to be run. */
function diagnostics(): Diagnostic[] | undefined {
  const mark = (severity: Diagnostic["severity"]) => (problem: Problem) => ({
    from: problem.from,
    to: problem.to,
    message: problem.reason,
    severity,
  });
  const [fault, loaded] = [loadFault.value, model.value];
  if (fault?.source === script.peek()) return fault.place ? [mark("error")(fault.place)] : [];
  return loaded?.source === script.peek() ? loaded.warnings.map(mark("warning")) : undefined;
}

export function Editor({ hidden }: { hidden: boolean }) {
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const view = new EditorView({ parent: parent.current ?? undefined });
    editor = view;
    // A message that appears under the editor must not cover the line that is being typed.
    new ResizeObserver(() => view.hasFocus && view.dispatch({ scrollIntoView: true })).observe(
      view.dom,
    );
    let shownName: string | undefined;
    effect(() => {
      const { name, text } = opened.value;
      const scroll = name === shownName ? view.scrollSnapshot() : EditorView.scrollIntoView(0);
      shownName = name;
      view.setState(EditorState.create({ doc: text, extensions }));
      view.dispatch({ effects: scroll });
    });
    effect(() => {
      const found = diagnostics();
      if (found) view.dispatch(setDiagnostics(view.state, found));
    });
  }, []);
  return <div class="editor" ref={parent} hidden={hidden} />;
}
