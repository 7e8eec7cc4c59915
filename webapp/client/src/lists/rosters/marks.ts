import { t } from "../../words";

export const MARKS = [
  { mark: "spy", label: t("Spy"), hint: t("A force of spies alone moves unseen") }, // C20
  { mark: "transport", label: t("Transport"), hint: t("Other units may ride in it") }, // C9
  {
    mark: "direct", // C26
    label: t("Direct approach"),
    hint: t("An assassin reaches the victim without a roll"),
  },
  { mark: "allied", label: t("Allied"), hint: t("From another army's detachment") }, // C6
] as const;
