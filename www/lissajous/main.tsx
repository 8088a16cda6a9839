import { showPage } from "../shared/page.tsx";

showPage("lissajous", async () => null);
