import { Section } from "../../shared/controls.tsx";
import { KEYWORDS } from "../script/language.ts";

export function KeywordSection() {
  return (
    <Section title="Words">
      <p class="hint">
        Numbers come first, then the word that takes them. Objects, in capitals here, have a stack
        of their own, and the top one is drawn.
      </p>
      <dl class="keywords">
        {KEYWORDS.map(({ word, effect, summary }) => (
          <div key={word}>
            <dt>
              <code class="code-keyword">{word}</code> <code>{effect}</code>
            </dt>
            <dd class="hint">{summary}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}
