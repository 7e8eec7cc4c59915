import { storage } from "../data/storage";
import type { Tab } from "./router";

export const rememberTab = (tab: Tab) => storage.set("tab", tab);
export const lastTab = () => `/${storage.get<Tab>("tab") ?? "lists"}`;
