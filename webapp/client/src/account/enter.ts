import { api, type Me, send } from "../data";
import { enterAs } from "../data/session";

/** Opens a session by one of the sign-in routes and starts the app afresh at `path`. */
export async function enter(route: string, proof: object, path?: string): Promise<void> {
  const { token } = await api.post<{ token: string }>(route, proof);
  const reply = await send("/api/me", { headers: { Authorization: `Bearer ${token}` } });
  const me: Me = await reply.json();
  enterAs({ token, player: me.id }, path);
}
