import { linePixels } from "gridlit";

console.log(`${linePixels([1.2, 2.5, 9.4, 5.1], { algorithm: "diamond-exit" }).length / 2} pixels`);
