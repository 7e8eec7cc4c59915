import type { Screen } from "../shell";

export const screens: Screen[] = [
  { path: "/campaigns/:id/map", tab: "campaign", load: () => import("./command/Command") },
  { path: "/campaigns/:id/map/all", tab: "campaign", load: () => import("./command/AllSeeing") },
];
