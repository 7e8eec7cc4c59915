import type { Screen } from "../shell";

export const screens: Screen[] = [
  { path: "/lists", tab: "lists", load: () => import("./Lists") },
  { path: "/lists/armlists/:id", tab: "lists", load: () => import("./mechs/Editor") },
];
