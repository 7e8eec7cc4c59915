import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { CampaignView, SpreadsheetChoicesRequest, SpreadsheetPreview } from "../../api-types";
import { keep, route } from "../../campaign/campaign";
import { api, useAction } from "../../data";
import { Button, Card, Icon, InlineError, Page, Switch, toast } from "../../kit";
import type { Answers } from "../../lists/importing/reading";
import { Types } from "../../lists/importing/Types";
import { size } from "../../lists/rosters/roster";
import { navigate } from "../../shell";
import { t, tn } from "../../words";
import { Places, Players, Remarks } from "./parts";

interface Props {
  campaign: CampaignView;
  shown: SpreadsheetPreview;
  answers: Answers;
  onShown: (shown: SpreadsheetPreview) => void;
  onAnswers: (answers: Answers) => void;
  onBack: () => void;
  /** More to do with the sheet. */
  children?: ComponentChildren;
}

export function Preview({ campaign, shown, answers, ...props }: Props) {
  const { run, busy, error } = useAction();
  const typesPart = useRef<HTMLDivElement>(null);
  const path = `${route(campaign.id)}/spreadsheets/${shown.id}`;
  const choose = (choices: SpreadsheetChoicesRequest) =>
    run(async () => props.onShown(await api.post<SpreadsheetPreview>(`${path}/preview`, choices)));

  const open = shown.untyped.filter(({ name }) => !answers.has(name));
  const types = Object.fromEntries([...answers, ...open.map(({ name, usual }) => [name, usual])]);
  const confirm = () =>
    run(async () => {
      keep(await api.post<CampaignView>(`${path}/confirmation`, { types }));
      toast(t("Done: it is on the map."));
      navigate(`/campaigns/${campaign.id}/setup`, { replace: true });
    });
  const rest = open.some(({ usual }) => usual !== "infantry")
    ? t("Confirm: transports are vehicles, the rest infantry")
    : t("Confirm: the rest are infantry");
  const footer = (
    <div class="stack grow">
      <InlineError error={error} />
      <Button kind="primary" busy={busy} disabled={shown.empty} onClick={confirm}>
        {open.length ? rest : t("Confirm")}
      </Button>
    </div>
  );
  return (
    <Page
      wide
      title={t("The sheet’s preview")}
      subtitle={campaign.name}
      {...{ footer }}
      back={props.onBack}
    >
      <div class="columns">
        <div class="stack">
          <Summary shown={shown} />
          {open.length > 0 && (
            <Card tone="warn">
              <p>
                {tn(
                  "{n} unit name has no movement type.",
                  "{n} unit names have no movement type.",
                  open.length,
                )}
              </p>
              <Button onClick={() => typesPart.current?.scrollIntoView()}>
                {t("Set the types")}
              </Button>
            </Card>
          )}
          {shown.keep_earlier !== null && (
            <Card>
              <Switch
                label={t("Keep the last sheet’s too")}
                hint={t("What it made, and this sheet does not mention.")}
                value={shown.keep_earlier}
                disabled={busy}
                onChange={(keep_earlier) => choose({ keep_earlier })}
              />
            </Card>
          )}
          <Remarks title={t("Not read")} tone="bad" remarks={shown.unread} />
          <Remarks title={t("Check how these were read")} remarks={shown.assumed} />
          {props.children}
          <Players
            {...{ shown, answers }}
            onPerson={(name, person) => choose({ people: { [name]: person } })}
          />
        </div>
        <div class="stack">
          <Places shown={shown} />
          <div ref={typesPart} class="stack">
            <Types reading={shown} answers={answers} onChange={props.onAnswers} />
          </div>
        </div>
      </div>
    </Page>
  );
}

function Summary({ shown }: { shown: SpreadsheetPreview }) {
  const { players, is_list, warnings } = shown;
  const count = is_list ? [] : [tn("{n} player", "{n} players", players.length)];
  return (
    <Card class="stack" tone={warnings.length || shown.empty ? "warn" : undefined}>
      {players.length > 0 && <h2>{[...count, size(shown.units, shown.points)].join(" · ")}</h2>}
      {shown.effects.map((line) => (
        <p key={line}>{line}</p>
      ))}
      {warnings.map((line) => (
        <p key={line} class="import-note">
          <Icon name="warning" />
          {line}
        </p>
      ))}
      <small>
        {shown.empty
          ? t("There is nothing in it to put on the map.")
          : t("Nothing is made until you confirm.")}
      </small>
    </Card>
  );
}
