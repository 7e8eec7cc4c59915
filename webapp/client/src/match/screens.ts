import type { Screen } from "../shell";

export const screens: Screen[] = [
  { path: "/matches", tab: "lists", load: () => import("./Matches") },
  { path: "/matches/with/:list", tab: "lists", load: () => import("./Matches") },
  { path: "/matches/:id", tab: "lists", load: () => import("./MatchScreen") },
  { path: "/match/:token", tab: "lists", load: () => import("./Challenge") },
];
