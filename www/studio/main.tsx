import { showPage } from "../shared/page.tsx";
import "./studio.css";

showPage("studio", async () => (await import("./studio.tsx")).start());
