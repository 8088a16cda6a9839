// The pixel grid page at 1920×1080: opening it, dragging on it, and leaving it alone.
import { chromium } from "@playwright/test";
import { launchOptions, pageUrl } from "../../tests/web/browser.mjs";
import { HEIGHT, median, report, WIDTH, wanted } from "./harness.mjs";

const browser = await chromium.launch(launchOptions("swiftshader"));

/** `settleMs` lets the new tab's processes finish starting before the page is opened. */
async function measure(workload, fragment, time, settleMs = 700) {
  if (!wanted(workload)) return;
  const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } });
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector("[role=status]")) return;
      observer.disconnect();
      requestAnimationFrame(() =>
        setTimeout(() => Object.assign(window, { drawnAt: performance.now() })),
      );
    }).observe(document, { childList: true, subtree: true });
  });
  await page.waitForTimeout(settleMs);
  await page.goto(pageUrl(`index.html#${fragment}`));
  await page.waitForFunction("window.drawnAt");
  report({ area: "pages", workload, interface: "page", ours_ms: await time(page) });
  await page.close();
}

/** From a pointer event until the DOM is updated and the canvas's pixels are finished. */
async function drag(page) {
  await page.evaluate(() => {
    const context = document.querySelector(".grid canvas").getContext("2d");
    const times = [];
    let start;
    addEventListener(
      "pointermove",
      () => {
        start = performance.now();
      },
      true,
    );
    addEventListener("pointermove", async () => {
      for (let turn = 0; turn < 5; turn++) await Promise.resolve();
      context.getImageData(0, 0, 1, 1);
      document.body.getBoundingClientRect();
      times.push(performance.now() - start);
    });
    Object.assign(window, { times });
  });
  const { x, y, width, height } = await page.locator('[data-handle="0"]').boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + 150, y + 120, { steps: 60 });
  await page.mouse.up();
  return median(await page.evaluate("times"));
}

async function opening(page) {
  const times = [];
  for (let round = 0; round < 5; round++) {
    await page.reload();
    times.push(await (await page.waitForFunction("window.drawnAt")).jsonValue());
  }
  return median(times);
}

async function busyTimeWhileIdle(page) {
  const session = await page.context().newCDPSession(page);
  await page.waitForTimeout(500);
  await session.send("Performance.enable");
  await page.waitForTimeout(2000);
  const { metrics } = await session.send("Performance.getMetrics");
  return metrics.find(({ name }) => name === "TaskDuration").value * 1000;
}

await measure("grid-open-in-a-starting-browser", "", (page) => page.evaluate("drawnAt"), 0);
await measure("grid-open", "", (page) => page.evaluate("drawnAt"));
await measure("grid-open-again", "", opening);
await measure("grid-idle-2s", "", busyTimeWhileIdle);
await measure("grid-drag", "", drag);
await measure("grid-drag-zoomed-in", "frame=1.2,2.5,0.5,0.5", drag);
await measure("grid-drag-zoomed-out", "from=0,0&to=380,230&frame=0,0,800,500", drag);
await measure("grid-drag-fine-grid", "from=0,0&to=50,27&frame=0,0,100,60&view=overlay", drag);
await measure("grid-drag-all-algorithms", "view=all", drag);
await measure("grid-drag-stepping", "view=step&step=12", drag);
await measure("grid-drag-triangles", "mode=triangles", drag);
await measure(
  "grid-drag-triangles-zoomed-out",
  "mode=triangles&vertices=-300,-200,380,0,0,230&frame=0,0,800,500",
  drag,
);
await browser.close();
