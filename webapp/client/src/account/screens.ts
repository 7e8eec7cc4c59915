import type { Screen } from "../shell";

/** Also stands in for any screen that needs a sign-in, and then goes on to it. */
export const signIn: Screen = { path: "/signin", public: true, load: () => import("./SignIn") };

export const screens: Screen[] = [
  signIn,
  { path: "/login", public: true, load: () => import("./LoginLink") },
  { path: "/deleted", public: true, load: () => import("./Deleted") },
  { path: "/inbox", load: () => import("./Inbox") },
  { path: "/settings", load: () => import("./Settings") },
];
