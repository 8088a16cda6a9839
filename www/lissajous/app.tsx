import { Section } from "../shared/controls.tsx";
import { Explanation } from "./explanation.tsx";
import { Leaderboard } from "./leaderboard.tsx";
import { Panels } from "./panels.tsx";
import { Readout } from "./readout.tsx";
import { CurveSettings, MotionSettings, RuleSettings } from "./settings.tsx";
import { Verdict } from "./verdict.tsx";

export function App() {
  return (
    <>
      <div class="stage">
        <Panels />
        <Readout />
      </div>
      <div class="panel">
        <Section>
          <Verdict />
        </Section>
        <Section>
          <RuleSettings />
          <Explanation />
        </Section>
        <Section title="Curve and motion">
          <MotionSettings />
          <CurveSettings />
        </Section>
        <Section title="Leaderboard" open>
          <Leaderboard />
        </Section>
      </div>
    </>
  );
}
