import { useResource } from "./resource";

export interface Me {
  id: number;
  name: string;
}

/** Undefined until the first answer on this phone. */
export const useMe = () => useResource<Me>("/api/me").data;
