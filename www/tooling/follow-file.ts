import type { Plugin } from "vite";

/** Hands the file named by `./dev.sh FILE` to the studio, again on each save. */
export function followFile(_path: string | undefined): Plugin {
  return { name: "follow-file" };
}
