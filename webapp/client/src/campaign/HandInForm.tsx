import { useEffect, useState } from "preact/hooks";
import type { CampaignView, MyWeek, SavedHandIn } from "../api-types";
import { type Autosave, drafts, resource, useAutosave } from "../data";
import {
  Badge,
  Button,
  Card,
  ConflictSheet,
  InlineError,
  SaveMark,
  Section,
  TextArea,
} from "../kit";
import { PhotoPicker } from "../photos/PhotoPicker";
import { Photos } from "../photos/Photos";
import { t } from "../words";
import { route, useClock } from "./campaign";
import { isOnMap, NOTE, PAPERS, Written } from "./parts";
import type { Paper } from "./types";

interface Props {
  campaign: CampaignView;
  me: MyWeek;
  paper: Paper;
}

type Draft = { text: string; photos?: string[] };
type Form = Autosave<SavedHandIn, Draft>;

const PROMPTS: Record<Paper, string> = {
  move: t("Where each force goes and what it does"),
  results: t("Battles, losses, alliances and other events"),
};

/** With forces on the map, the orders are the move and its text is optional. */
const isNote = ({ campaign, paper }: Props) => paper === "move" && Boolean(campaign.me?.forces);

/** On the map a result is reported on its battle's screen, and this text settles nothing. */
const isAside = ({ campaign, paper }: Props) => paper === "results" && isOnMap(campaign);

/** Past the deadline, or locked for a master who has read the others' hand-ins. */
const isShut = (props: Props) => {
  const { closed, overdue, me } = props.campaign;
  return Boolean(closed || overdue || (me?.locked && !isAside(props)));
};

/** Follows what the live view says of a hand-in: the bot and other phones write it too. */
function useHandIn(props: Props): Form {
  const { campaign, me, paper } = props;
  const path = `${route(campaign.id)}/${paper}`;
  const { week } = campaign;
  const closed = isShut(props);
  const version = me.sheet[paper]?.version;
  useEffect(() => {
    const copy = resource<SavedHandIn>(path);
    const known = copy.value.data;
    if (known && (known.week !== week || (version ?? 0) > known.version)) copy.reload();
  }, [path, week, version]);
  useEffect(() => {
    if (!closed) drafts(path).flush(); // An extension lets in what came too late.
  }, [path, closed]);
  return useAutosave(
    path,
    ({ text, photos }: SavedHandIn): Draft => (paper === "results" ? { text, photos } : { text }),
  );
}

export function HandInForm(props: Props) {
  const { me, paper } = props;
  const form = useHandIn(props);
  const [asked, setAsked] = useState(false);
  const unsent = form.status !== "saved";
  // C2: results are owed only after a battle, but anyone may have an alliance to report.
  const note = isNote(props);
  const title = note ? NOTE : isAside(props) ? t("A note about Saturday") : undefined;
  const owed = paper === "move" && !props.campaign.waiting;
  const expected = !title && (owed || (me.has_battle && !isShut(props)));
  // Erasing a note must not take its field away from under the caret.
  if (note && unsent && !asked) setAsked(true);
  if (!(expected || asked || unsent || (note ? me.sheet.move?.text : me.sheet[paper]))) {
    return isShut(props) ? null : (
      <Button icon="plus" onClick={() => setAsked(true)}>
        {title ?? (paper === "move" ? PAPERS.move : t("Report on Saturday"))}
      </Button>
    );
  }
  return (
    <Section title={title ?? PAPERS[paper]} aside={unsent && <SaveMark status={form.status} />}>
      {isShut(props) ? <Sealed {...props} form={form} /> : <Editor {...props} form={form} />}
      <ConflictSheet
        conflict={isShut(props) ? undefined : form.conflict}
        show={({ text }) => (
          <Written label={PAPERS[paper]} text={text || t("Nothing is written.")} />
        )}
      />
    </Section>
  );
}

function Editor({ form, ...props }: Props & { form: Form }) {
  const { campaign, paper } = props;
  const note = isNote(props);
  const { draft, saved, status } = form;
  const { when } = useClock(campaign);
  const blank = !(draft?.text.trim() || draft?.photos?.length);
  const holds = paper === "move" && blank && !note;
  const received = status === "saved" && (holds || !blank) && saved?.saved_at;
  return (
    <>
      <TextArea
        bare
        label={note ? NOTE : PAPERS[paper]}
        hint={isAside(props) ? t("A battle’s result is reported on its own screen.") : undefined}
        placeholder={note ? t("Anything that the orders do not say") : PROMPTS[paper]}
        disabled={!draft}
        value={draft?.text ?? ""}
        error={form.error}
        onInput={(text) => form.edit((old) => ({ ...old, text }))}
      />
      {paper === "results" && (
        <PhotoPicker
          campaign={campaign.id}
          ids={draft?.photos}
          disabled={!draft}
          onChange={(photos) => form.edit((old) => ({ ...old, photos }))}
        />
      )}
      {status === "waiting" && (
        <InlineError
          error={t("The master does not have this yet. It will go by itself as soon as it can.")}
        />
      )}
      {received && (
        <div role="status">
          <Badge tone="good" icon="check">
            {holds ? t("Received: all hold") : t("Received")}
          </Badge>
          <small>{t("{at}. You can amend it until the deadline.", { at: when(received) })}</small>
        </div>
      )}
      {holds && saved && !saved.saved_at && status === "saved" && (
        <Button icon="shield" onClick={() => form.edit({ text: "" })}>
          {t("All hold")}
        </Button>
      )}
    </>
  );
}

function Sealed({ campaign, me, paper, form }: Props & { form: Form }) {
  const { when } = useClock(campaign);
  const handedIn = me.sheet[paper];
  const blank = paper === "move" ? t("All forces hold.") : t("Nothing is written.");
  return (
    <Card>
      <Written
        label={handedIn ? when(handedIn.saved_at) : t("Not handed in")}
        text={handedIn?.text.trim() || (handedIn?.photos?.length ? "" : blank)}
      >
        <Photos campaign={campaign.id} ids={handedIn?.photos} />
      </Written>
      {form.status !== "saved" && form.draft && (
        <>
          <Written label={t("This did not reach the master in time")} text={form.draft.text} />
          <Button kind="danger" onClick={form.discard}>
            {t("Throw it away")}
          </Button>
        </>
      )}
    </Card>
  );
}
