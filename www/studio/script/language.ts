import { autocompletion, type CompletionContext } from "@codemirror/autocomplete";
import { EditorState } from "@codemirror/state";
import {
  Decoration,
  type EditorView,
  hoverTooltip,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import { modelKeywords, modelTokens, type Token } from "../engine.ts";
import { isTriangleScript } from "../render/shown.ts";

// The editor's knowledge of the model language, all of it from the Rust tokenizer.

export const KEYWORDS = modelKeywords();

/** How far before and after a place the text is read. This keeps huge lines and scripts cheap. */
const CONTEXT = 2000;
const DEFINITION_REACH = 20_000;

function tokensIn({ doc }: EditorState, from: number, to: number) {
  const start = Math.max(doc.lineAt(from).from, from - CONTEXT);
  const text = doc.sliceString(start, to);
  return modelTokens(text).map((token) => ({
    kind: token.kind,
    from: start + token.from,
    to: start + token.to,
    word: text.slice(token.from, token.to).toLowerCase(),
  }));
}

function tokenAt(state: EditorState, position: number) {
  const end = Math.min(state.doc.lineAt(position).to, position + CONTEXT);
  return tokensIn(state, position, end).find(({ from, to }) => from < position && position <= to);
}

const MARKS: Partial<Record<Token["kind"], Decoration>> = {
  number: Decoration.mark({ class: "code-number" }),
  keyword: Decoration.mark({ class: "code-keyword" }),
  comment: Decoration.mark({ class: "code-comment" }),
};

function marksIn({ state, visibleRanges }: EditorView) {
  const tokens = visibleRanges.flatMap(({ from, to }) =>
    tokensIn(state, from, to).filter((token) => token.to > from),
  );
  return Decoration.set(
    tokens.flatMap(({ kind, from, to }) => MARKS[kind]?.range(from, to) ?? []),
    true,
  );
}

const highlighting = ViewPlugin.define(
  (view) => ({
    marks: marksIn(view),
    update(update: ViewUpdate) {
      if (update.docChanged || update.viewportChanged) this.marks = marksIn(update.view);
    },
  }),
  { decorations: ({ marks }) => marks },
);

function complete({ state, pos, explicit }: CompletionContext) {
  const token = tokenAt(state, pos);
  if (isTriangleScript.peek() || !(token ? token.kind === "name" : explicit)) return null;
  const before = tokensIn(state, Math.max(0, pos - DEFINITION_REACH), token?.from ?? pos);
  const defined = before.filter((_, i) => before[i - 1]?.word === ":").map(({ word }) => word);
  // After a whole word, or the name of a new one, Enter must start a line.
  if (before.at(-1)?.word === ":" || defined.includes(token?.word ?? "")) return null;
  const options = [
    ...KEYWORDS.map(({ word, effect, summary }) => ({
      label: word,
      detail: effect,
      info: summary,
    })),
    ...defined.map((label) => ({ label, detail: "defined above" })),
  ];
  return { from: token?.from ?? pos, options };
}

const explanations = hoverTooltip(({ state }, position, side) => {
  const token = tokenAt(state, side > 0 ? Math.min(position + 1, state.doc.length) : position);
  const keyword = KEYWORDS.find(({ word }) => word === token?.word);
  if (!token || !keyword || isTriangleScript.peek()) return null;
  const dom = document.createElement("div");
  dom.className = "explanation";
  dom.textContent = `${keyword.word}   ${keyword.effect}\n${keyword.summary}`;
  return { pos: token.from, end: token.to, above: true, create: () => ({ dom }) };
});

export const modelLanguage = [
  highlighting,
  explanations,
  autocompletion({ override: [complete], icons: false }),
  EditorState.languageData.of(() => [{ commentTokens: { line: "#" } }]),
];
