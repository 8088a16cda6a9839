import { showPage } from "../shared/page.tsx";

showPage("studio", async () => null);
