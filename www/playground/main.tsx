import { showPage } from "../shared/page.tsx";

showPage("index", async () => {
  const { Playground } = await import("./ui/Playground.tsx");
  return <Playground />;
});
