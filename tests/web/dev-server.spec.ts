import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { createServer } from "vite";
import { rebuildRust } from "../../www/tooling/rebuild-rust.ts";

test("saving Rust shows its error in the page, and mending it reloads with the state kept", async ({
  page,
}) => {
  // A project whose whole build is one run of the real compiler.
  const root = mkdtempSync(join(tmpdir(), "gridlit-dev-"));
  for (const folder of ["src", "scripts"]) mkdirSync(join(root, folder));
  const save = (code: string) => writeFileSync(join(root, "src/lib.rs"), code);
  writeFileSync(
    join(root, "scripts/wasm.sh"),
    "#!/bin/sh\nrustc --crate-type lib --emit metadata src/lib.rs",
    { mode: 0o755 },
  );
  writeFileSync(join(root, "index.html"), "<!doctype html><title>Page</title><p>Ready</p>");
  save("");
  const address = { host: "127.0.0.1", port: 0 };
  const server = await createServer({
    root,
    configFile: false,
    logLevel: "silent",
    plugins: [rebuildRust()],
    server: address,
  });
  try {
    await server.listen();
    await page.goto(`${server.resolvedUrls?.local[0]}#from=1,2`);
    const overlay = page.locator("vite-error-overlay");

    save("pub fn answer() -> u8 { no_such_value }");
    await expect(overlay.getByText("cannot find value `no_such_value`")).toBeVisible();
    await page.reload();
    await expect(overlay).toHaveCount(1);

    const reloaded = page.waitForEvent("load");
    save("pub fn answer() -> u8 { 42 }");
    await reloaded;
    await expect(overlay).toHaveCount(0);
    expect(page.url()).toContain("#from=1,2");
  } finally {
    await server.close();
    rmSync(root, { recursive: true });
  }
});
