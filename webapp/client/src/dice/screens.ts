import type { Screen } from "../shell";

export const screens: Screen[] = [
  { path: "/dice", tab: "dice", load: () => import("./Roller") },
  { path: "/tables", tab: "dice", load: () => import("./Tables") },
  { path: "/tables/:id", tab: "dice", load: () => import("./TableScreen") },
  { path: "/table/:token", tab: "dice", load: () => import("./Join") },
];
