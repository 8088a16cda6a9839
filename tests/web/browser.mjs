import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const RENDERER_FLAGS = {
  swiftshader: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  llvmpipe: ["--use-angle=gl-egl", "--ignore-gpu-blocklist"],
  none: ["--disable-3d-apis"],
};

/** The full path of a program on PATH, if there is one. */
export function onPath(program) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, program)).find(existsSync);
}

/** How to start Chromium with a WebGL renderer. With no path, Playwright uses its own download. */
export function launchOptions(renderer) {
  return {
    executablePath: process.env.CHROMIUM ?? onPath("chromium"),
    args: [...RENDERER_FLAGS[renderer], "--disable-background-networking", "--disable-quic"],
  };
}

/** The address of a built page, such as `pageUrl("index.html#bits=4")`. */
export function pageUrl(page) {
  return new URL(`../../dist/${page}`, import.meta.url).href;
}
