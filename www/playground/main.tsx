import { showPage } from "../shared/page.tsx";

showPage("index", async () => null);
