import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { api, resource, storage, useAction, useMe, useResource } from "../data";
import { useStream } from "../data/stream";
import { Loading } from "../kit";
import { moment } from "../time";
import type { Campaign, CampaignList } from "./types";

export const route = (id: string) => `/api/campaigns/${id}`;
export const campaignList = () => resource<CampaignList>("/api/campaigns");

export function keep(campaign: Campaign): void {
  resource<Campaign>(route(campaign.id)).keep(campaign);
}

interface WatchProps {
  id: string;
  children: (campaign: Campaign) => ComponentChildren;
}

/** Draws its child with the campaign, and again whenever that changes on the server. */
export function Watch({ id, children }: WatchProps) {
  const { data, error, reload } = useResource<Campaign>(route(id));
  const state = useStream<Campaign>(`${route(id)}/live`, { onEvent: ({ data }) => keep(data) });
  useEffect(() => {
    if (state === "refused") reload();
    if (state === "live") storage.set("campaign", id);
  }, [state, id, reload]);
  const listed = campaignList().value.data?.campaigns.find((campaign) => campaign.id === id);
  const campaign = data ?? (error && !error.passing ? undefined : listed);
  return campaign ? children(campaign) : <Loading error={error} />;
}

/** Writes under a campaign's route, each of which replies with the campaign. */
export function useWrites({ id }: Campaign) {
  const { run, busy, error } = useAction();
  const write = (
    method: "post" | "put" | "delete",
    path: string,
    body?: object,
    then?: () => void,
  ) =>
    run(async () => {
      keep(await api[method]<Campaign>(`${route(id)}/${path}`, body));
      then?.();
    });
  return { write, busy, error };
}

/** Times are told in the player's own zone, or else the campaign's, as the bot tells them. */
export function useClock({ schedule }: Campaign) {
  const zone = useMe()?.settings.time_zone ?? schedule.time_zone;
  return { zone, when: (at: string) => moment(at, zone) };
}
