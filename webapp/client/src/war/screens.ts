import type { Screen } from "../shell";

export const screens: Screen[] = [
  { path: "/campaigns/:id/map", tab: "campaign", load: () => import("./orders/MapScreen") },
  { path: "/campaigns/:id/map/all", tab: "campaign", load: () => import("./orders/AllSeeing") },
  {
    path: "/campaigns/:id/battles/:battle",
    tab: "campaign",
    load: () => import("./battle/Battle"),
  },
  { path: "/campaigns/:id/army", tab: "campaign", load: () => import("./army/MyArmy") },
  { path: "/campaigns/:id/army/:player", tab: "campaign", load: () => import("./army/MyArmy") },
  { path: "/campaigns/:id/story", tab: "campaign", load: () => import("./story/Story") },
  {
    path: "/campaigns/:id/battles/:battle/all",
    tab: "campaign",
    load: () => import("./battle/AllSeeing"),
  },
  {
    path: "/campaigns/:id/battles/:battle/play",
    tab: "campaign",
    load: () => import("./scoreboard/BattleScreen"),
  },
  { path: "/campaigns/:id/setup", tab: "campaign", load: () => import("./setup/Setup") },
  { path: "/campaigns/:id/move-in", tab: "campaign", load: () => import("./moving-in/MoveIn") },
  { path: "/campaigns/:id/field", tab: "campaign", load: () => import("./moving-in/FieldList") },
  { path: "/campaigns/:id/rules", tab: "campaign", load: () => import("./setup/Rules") },
  { path: "/campaigns/:id/map/edit", tab: "campaign", load: () => import("./editor/Editor") },
  { path: "/campaigns/:id/missions", tab: "campaign", load: () => import("./missions/Missions") },
  {
    path: "/campaigns/:id/missions/:hex",
    tab: "campaign",
    load: () => import("./missions/Mission"),
  },
  { path: "/campaigns/:id/draft", tab: "campaign", load: () => import("./draft/Draft") },
  { path: "/campaigns/:id/journal", tab: "campaign", load: () => import("./corrections/Journal") },
];
