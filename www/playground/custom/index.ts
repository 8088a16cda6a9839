export { CheckPanel } from "./CheckPanel.tsx";
export { CustomEditor } from "./CustomEditor.tsx";
export { customVersion } from "./code.ts";
export { runCustom } from "./drawing.ts";
