import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { ALGORITHM_CHOICES } from "../../shared/catalog.ts";
import { bind, type Choice, Select } from "../../shared/controls.tsx";
import { type Report, wasmModule } from "../../shared/engine.ts";
import { messageOf } from "../../shared/notice.ts";
import { CheckReport, type ShowCase } from "./CheckReport.tsx";
import { code } from "./code.ts";
import type { CheckJob } from "./messages.ts";
import { Sandbox } from "./sandbox.ts";
import type { Kind } from "./starters.ts";

const RULES: Record<Kind, Choice<string>[]> = {
  line: ALGORITHM_CHOICES,
  triangle: [
    { value: "top-left", label: "Top-left rule" },
    { value: "bottom-left", label: "Bottom-left rule" },
  ],
};

interface Props {
  kind: Kind;
  rule: string;
  bits: number | undefined;
  yUp: boolean;
  onShowCase: ShowCase;
}

function Checking({ kind, rule: suggested, bits, yUp, onShowCase }: Props) {
  const rule = useSignal(suggested);
  const isRunning = useSignal(false);
  const outcome = useSignal<{ job: CheckJob; report?: Report; problem?: string }>();
  const sandbox = useMemo(() => new Sandbox(), []);
  useEffect(() => () => sandbox.stop(), [sandbox]);
  // A deferred effect could run after the visitor has chosen a rule, and undo the choice.
  useLayoutEffect(() => {
    rule.value = suggested;
  }, [rule, suggested]);

  async function check() {
    if (isRunning.value) return;
    const source = code[kind].value;
    const job = { kind, source, rule: rule.value, options: { bits, yUp }, wasm: wasmModule };
    isRunning.value = true;
    outcome.value = await sandbox.run(job).then(
      (report) => ({ job, report }),
      (error) => ({ job, problem: messageOf(error) }),
    );
    sandbox.stop();
    isRunning.value = false;
  }

  const { job, report, problem } = outcome.value ?? {};
  const isStale =
    job &&
    (job.source !== code[kind].value || job.options.bits !== bits || job.options.yUp !== yUp);
  return (
    <>
      <div class="check-controls">
        <Select label="Check against" choices={RULES[kind]} {...bind(rule)} />
        <button type="button" class="primary" aria-disabled={isRunning.value} onClick={check}>
          {isRunning.value ? "Checking…" : "Check"}
        </button>
      </div>
      <section class="stack check-report" aria-label="Check report" aria-live="polite">
        {isStale && <p class="hint">The code or its settings have changed since this check.</p>}
        {problem && <p class="problem">{problem}</p>}
        {report && <CheckReport report={report} rules={RULES[kind]} onShowCase={onShowCase} />}
      </section>
    </>
  );
}

/** Each kind of shape starts afresh, with its own rules. */
export function CheckPanel(props: Props) {
  return <Checking key={props.kind} {...props} />;
}
