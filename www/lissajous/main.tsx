import { showPage } from "../shared/page.tsx";
import "./lissajous.css";

showPage("lissajous", async () => {
  const { App } = await import("./app.tsx");
  return <App />;
});
