import type { Choice } from "../../shared/controls.tsx";
import type { Fault, Report } from "../../shared/engine.ts";
import { counted } from "../../shared/words.ts";

export type ShowCase = (points: [number, number][], rule: string) => void;

const VERDICTS = ["exact", "permitted", "violating"] as const;

const tally = (count: number, verdict: string) => counted(count, verdict, verdict);

function FaultCard({ fault, onShow }: { fault: Fault; onShow: () => void }) {
  const { title, meaning, onlyWhen, example } = fault;
  const verdicts = (["violating", "permitted"] as const).filter((verdict) => fault[verdict] > 0);
  return (
    <li class={`fault ${verdicts[0]}`}>
      <p class="fault-heading">
        <strong>{title}</strong>{" "}
        <span>{verdicts.map((verdict) => tally(fault[verdict], verdict)).join(", ")}</span>
      </p>
      <p class="hint">
        {meaning} {onlyWhen.length > 0 && <b>It happens only when {onlyWhen.join(" and ")}.</b>}
      </p>
      <div class="fault-case">
        <p>
          <code>{example.description}</code>
          <span class="hint">{example.difference}</span>
        </p>
        <button type="button" aria-description={title} onClick={onShow}>
          Show on grid
        </button>
      </div>
    </li>
  );
}

export function CheckReport(props: {
  report: Report;
  rules: Choice<string>[];
  onShowCase: ShowCase;
}) {
  const { rule, counts, closest, faults } = props.report;
  const nameOf = (id: string) => props.rules.find(({ value }) => value === id)?.label;
  function show({ example }: Fault) {
    props.onShowCase(example.points, rule);
    // On a narrow screen the grid is far above.
    scrollTo(0, 0);
  }
  return (
    <>
      <ul class="verdicts">
        {VERDICTS.map((verdict) => (
          <li key={verdict} class={counts[verdict] > 0 ? verdict : undefined}>
            <strong>{counts[verdict].toLocaleString("en")}</strong> {verdict}
          </li>
        ))}
      </ul>
      <p class="hint">
        {faults.length === 0 ? "Every case matches" : "Checked against"} {nameOf(rule)}.{" "}
        {counts.permitted > 0 && "Permitted cases differ within OpenGL's tolerance. "}
        {faults.length > 0 && closest && (
          <>
            Closest to <b>{nameOf(closest.rule)}</b>
            {closest.bits !== undefined && ` at ${closest.bits} bits`}
            {closest.yAxis && ` with y ${closest.yAxis}`}, with the same pixels in{" "}
            {closest.identical.toLocaleString("en")} of {counted(closest.compared, "case")}.
          </>
        )}
      </p>
      {faults.length > 0 && (
        <ul class="stack">
          {faults.map((fault) => (
            <FaultCard key={fault.kind} fault={fault} onShow={() => show(fault)} />
          ))}
        </ul>
      )}
    </>
  );
}
