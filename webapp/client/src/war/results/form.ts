import { useEffect, useState } from "preact/hooks";
import type {
  BattleLine,
  Forecast,
  MapView,
  Result,
  ResultSheet,
  ScoreboardView,
} from "../../api-types";
import {
  type ApiError,
  api,
  storage,
  useAction,
  useResource,
  useSignal,
  useStored,
} from "../../data";
import { wakes } from "../../data/api";
import { toast } from "../../kit";
import { sendOrKeep, useUnsent, withdraw } from "../../outbox";
import { navigate } from "../../shell";
import { t } from "../../words";
import { leader, unitsOf } from "../scoreboard/board";
import { useScoreboard } from "../scoreboard/sync";
import { useWar } from "../war";

export const LONGEST_NOTES = 2000;
const TAPPING_PAUSE = 200;

export interface AtBattle {
  map: MapView;
  battle: BattleLine;
  sheet: ResultSheet;
}

export interface ResultFormState extends AtBattle {
  result: Result;
  edit: (change: Partial<Result>) => void;
}

interface Draft {
  /** Of the report that the form began from. */
  stamp: string;
  result: Result;
  /** A draw has to be tapped too: a blank form says nothing. */
  decided: boolean;
}

const BLANK: Result = {
  winners: [],
  holder: null,
  razed: false,
  lost: {},
  withdrawn: [],
  retreats: {},
  stays: null,
  notes: "",
};

export const resultPath = (battle: BattleLine) => `/battles/${battle.id}/result`;
const draftKey = (map: MapView, battle: BattleLine) => `result:${map.id}:${battle.id}`;

/**
 * What has been tapped stays on the phone until it is sent. A first report follows the scoreboard
 * in all that the player has not changed on the form.
 */
export function useDraft({ map, battle, sheet }: AtBattle) {
  const { reported } = sheet;
  const fresh: Draft = {
    stamp: reported?.stamp ?? "",
    result: { ...(reported?.result ?? BLANK), photos: [] }, // A report only adds photos.
    decided: Boolean(reported),
  };
  const [kept, keep] = useStored<Draft | null>(draftKey(map, battle), null);
  const draft = kept ?? fresh;
  const { board } = useScoreboard(map, battle);
  const ticked = board && !draft.stamp ? modelsLost(board, sheet) : {};
  // C32: a building is won by holding it, whatever the points.
  const suggested = (board && !sheet.building && leader(board)?.factions) || [];
  const winners = draft.decided ? draft.result.winners : [...suggested];
  const lost = { ...ticked, ...draft.result.lost };
  const result = fitted({ ...draft.result, winners, lost }, sheet);
  const edit = (change: Partial<Result>, decided = draft.decided) => {
    const edited = { ...result, ...change };
    const own = Object.entries(edited.lost).filter(([id, models]) => models !== ticked[id]);
    keep({ ...draft, decided, result: { ...edited, lost: Object.fromEntries(own) } });
  };
  return {
    result,
    board,
    decided: draft.decided || result.winners.length > 0,
    begun: kept !== null,
    edit,
    /** Someone else's report, made since this form was begun. */
    overtaken: draft.stamp === fresh.stamp ? null : reported,
    discard: () => keep(null),
  };
}

function modelsLost(board: ScoreboardView, { forces }: ResultSheet): Result["lost"] {
  const ticked = new Map(unitsOf(board).map(({ id, lost }) => [id, lost]));
  const losses = forces
    .flatMap(({ units }) => units)
    .map(({ id, at_risk }) => [id, Math.min(at_risk, ticked.get(id) ?? 0)] as const);
  return Object.fromEntries(losses.filter(([, models]) => models > 0));
}

/** A correction may have taken away what a kept draft names, and with it the means to untick it. */
function fitted(result: Result, { forces }: ResultSheet): Result {
  const ids = forces.flatMap((force) => [force.id, ...force.units.map((unit) => unit.id)]);
  const present = <T>(byId: Record<string, T>) =>
    Object.fromEntries(Object.entries(byId).filter(([id]) => ids.includes(id)));
  return {
    ...result,
    winners: result.winners.filter((id) => forces.some(({ faction }) => faction === id)),
    lost: present(result.lost),
    withdrawn: result.withdrawn.filter((id) => ids.includes(id)),
    retreats: present(result.retreats),
  };
}

/** What the result would do. The last answer stays while the next is on its way, or refused. */
export function useForecast({ map, battle }: AtBattle, result: Result | null, ruling: boolean) {
  const [state, setState] = useState<{ forecast?: Forecast; error?: ApiError }>({});
  const path = useWar(map).route(`${resultPath(battle)}/preview${ruling ? "?ruling" : ""}`);
  const asked = result && JSON.stringify({ ...result, notes: "", photos: [] });
  const woken = useSignal(wakes);
  useEffect(() => {
    if (!asked) return;
    let wanted = true;
    const ask = () =>
      api.post<Forecast>(path, JSON.parse(asked)).then(
        (forecast) => wanted && setState({ forecast }),
        (error) => wanted && setState(({ forecast }) => ({ forecast, error })),
      );
    const timer = setTimeout(ask, TAPPING_PAUSE);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [path, asked, map, woken]);
  return asked ? state : {};
}

/** The next form to open starts from this result. */
export function startFrom({ map, battle, sheet }: AtBattle, result: Result) {
  const stamp = sheet.reported?.stamp ?? "";
  const draft: Draft = { stamp, result: { ...result, photos: [] }, decided: true };
  storage.set(draftKey(map, battle), draft);
}

export const isUnsent = ({ map, battle }: AtBattle) => Boolean(storage.get(draftKey(map, battle)));

const queueOf = ({ map, battle }: Omit<AtBattle, "sheet">) => `result:${map.id}:${battle.id}`;

export const useUnsentAnswers = (at: Omit<AtBattle, "sheet">) => useUnsent(queueOf(at));

export function useResultSheet(map: MapView, battle: BattleLine) {
  const { data, error, reload } = useResource<ResultSheet>(useWar(map).route(resultPath(battle)));
  useEffect(() => void reload(), [map, reload]);
  return { sheet: data, error, reload };
}

/** An answer that the server cannot take now waits on the phone, and goes by itself. */
export function useSending(at: AtBattle) {
  const { map, battle } = at;
  const { route } = useWar(map);
  const { run, busy, error } = useAction();
  const waiting = useUnsentAnswers(at).some(({ refusal }) => !refusal) && !busy;
  const unsealed = map.viewer.all_seeing && map.viewer.faction !== null ? "/all" : "";

  /** A write that settles the battle ends its screen, so it leads on to the map. */
  function leadOn({ battles }: MapView) {
    if (battles.some(({ id }) => id === battle.id)) return;
    storage.set(draftKey(map, battle), undefined);
    navigate(`/campaigns/${map.id}/map${unsealed}`, { replace: true });
    toast(t("The result counts."));
  }

  /** `form` closes the form whose draft this is, once the answer is sent or is waiting to be. */
  const answer = (method: "post" | "put", tail: string, body: object, form?: () => void) =>
    run(async () => {
      withdraw(queueOf(at));
      const after = await sendOrKeep<MapView>({
        queue: queueOf(at),
        method,
        path: route(resultPath(battle) + tail),
        body,
        title: `${battle.title}: ${t("Saturday's results")}`,
        screen: `/campaigns/${map.id}/battles/${battle.id}${unsealed}`,
        keepAt: route(""),
        clear: form ? [draftKey(map, battle)] : [],
      });
      form?.();
      if (after) leadOn(after);
    });

  return { answer, withdraw: () => withdraw(queueOf(at)), waiting, busy, error };
}
