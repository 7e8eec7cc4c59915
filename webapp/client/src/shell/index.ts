export { navigate, type Screen, useBack } from "./router";
export { haptic, inTelegram, openLink, requestWriteAccess } from "./telegram";
