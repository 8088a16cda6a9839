import { CameraSection } from "./panel/camera.tsx";
import { ExportSection } from "./panel/export.tsx";
import { KeywordSection } from "./panel/keywords.tsx";
import { LookSection } from "./panel/look.tsx";
import { SourcePane } from "./panel/source.tsx";
import { keepDrawing } from "./render/drawing.ts";
import { acceptDrops, followServedFile } from "./script/files.ts";
import { followLinks } from "./script/sharing.ts";
import { Inspector } from "./view/inspector.tsx";
import { Readout } from "./view/readout.tsx";
import { Toolbar } from "./view/toolbar.tsx";
import { View } from "./view/view.tsx";

export async function start() {
  await followLinks();
  if (import.meta.hot) await followServedFile(import.meta.hot);
  acceptDrops();
  keepDrawing();
  return (
    <>
      <section class="stage" aria-label="Picture">
        <Toolbar />
        <View />
        <Inspector />
        <Readout />
      </section>
      <section class="panel workbench" aria-label="Script and settings">
        <SourcePane />
        <div class="settings">
          <LookSection />
          <CameraSection />
          <ExportSection />
          <KeywordSection />
        </div>
      </section>
    </>
  );
}
