import { t, tc } from "../../words";

export const MARKS = [
  { mark: "spy", label: tc("mark", "Spy"), hint: t("A force of spies alone moves unseen") }, // C20
  { mark: "transport", label: tc("mark", "Transport"), hint: t("Other units may ride in it") }, // C9
  {
    mark: "direct", // C26
    label: tc("mark", "Direct approach"),
    hint: t("An assassin reaches the victim without a roll"),
  },
  { mark: "allied", label: tc("mark", "Allied"), hint: t("From another army's detachment") }, // C6
] as const;
