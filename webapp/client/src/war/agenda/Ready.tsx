import { api, resource } from "../../data";
import { useChoices } from "../../data/choices";
import { Card, InlineError, Switch } from "../../kit";
import { t } from "../../words";

interface Props {
  id: string;
  week: number;
  /** Null while the week cannot close early. */
  ready?: boolean | null;
  /** The route of the view that `ready` came from, under the campaign's. */
  view?: string;
}

/** A player lets the week close before its deadline. */
export function Ready({ id, week, ready, view = "" }: Props) {
  const { choices, choose, error } = useChoices({ ready: !!ready }, async (change) => {
    await api.put(`/api/campaigns/${id}/map/ready`, { ...change, week });
    await resource(`/api/campaigns/${id}${view}`).reload();
  });
  if (typeof ready !== "boolean") return null;
  return (
    <Card>
      <Switch
        label={t("I am ready")}
        hint={t("The week closes once everyone is. Changing an order takes this back.")}
        value={choices.ready}
        onChange={(ready) => choose({ ready })}
      />
      <InlineError error={error} />
    </Card>
  );
}
