import type { Screen } from "../shell";
import StartScreen from "./StartScreen";

const tab = "campaign";

export const screens: Screen[] = [
  { path: "/", load: async () => ({ default: StartScreen }) },
  { path: "/campaign", tab, load: () => import("./Tab") },
  { path: "/campaigns", tab, load: () => import("./Campaigns") },
  { path: "/campaigns/new", tab, load: () => import("./desk/NewCampaign") },
  { path: "/campaigns/import", tab, load: () => import("./desk/Import") },
  { path: "/campaigns/:id", tab, load: () => import("./Overview") },
  { path: "/campaigns/:id/week", tab, load: () => import("./OwnWeek") },
  { path: "/campaigns/:id/history", tab, load: () => import("./History") },
  { path: "/campaigns/:id/questions", tab, load: () => import("./questions/Questions") },
  { path: "/campaigns/:id/terms", tab, load: () => import("./desk/Terms") },
  { path: "/campaigns/:id/seats", tab, load: () => import("./desk/SeatLinks") },
  { path: "/invite/:token", tab, load: () => import("./Invite") },
];
