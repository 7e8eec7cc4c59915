import type { ComponentChildren } from "preact";
import { Button, Card, Section, TextArea, toast } from "../../kit";
import { PhotoPicker } from "../../photos/PhotoPicker";
import { t } from "../../words";
import type { Drafting } from "./types";

const LONGEST_ANSWER = 2000;
const LONGEST_TEXT = 20_000;

function put(texts: Record<string, string>, key: string, text: string | null) {
  const { [key]: _, ...rest } = texts;
  return text === null ? rest : { ...rest, [key]: text };
}

export function Questions({ draft: { questions }, texts }: Drafting) {
  if (!questions.length) return null;
  const answers = texts.draft?.answers ?? {};
  const answer = (force: string, text: string) =>
    texts.edit((own) => ({ ...own, answers: put(own.answers, force, text || null) }));
  return (
    <Section title={t("For you to judge")}>
      {questions.map(({ force, text, lapsed }) => (
        <Card key={force} tone={lapsed || !answers[force] ? "warn" : undefined}>
          <p class="prose">{text}</p>
          <TextArea
            label={t("Your answer")}
            hint={t("It goes into the faction’s report.")}
            error={
              lapsed ? t("The order has changed, so this answer will not be sent.") : undefined
            }
            maxLength={LONGEST_ANSWER}
            value={answers[force] ?? ""}
            onInput={(text) => answer(force, text)}
          />
        </Card>
      ))}
    </Section>
  );
}

export function Rewrites({ map, draft, texts }: Drafting) {
  return (
    <>
      <Rewrite
        label={t("News for everyone")}
        text={draft.news}
        outdated={draft.news_outdated}
        own={texts.draft?.news ?? null}
        onChange={(news) => texts.edit((own) => ({ ...own, news }))}
      >
        <PhotoPicker
          campaign={map.id}
          ids={texts.draft?.news_photos}
          disabled={!texts.draft}
          onChange={(news_photos) => texts.edit((own) => ({ ...own, news_photos }))}
        />
      </Rewrite>
      {map.factions.map(({ id, name }) => (
        <Rewrite
          key={id}
          label={t("Private report: {faction}", { faction: name })}
          text={draft.reports[id]?.text ?? ""}
          outdated={draft.reports[id]?.outdated ?? false}
          own={texts.draft?.reports[id] ?? null}
          onChange={(text) =>
            texts.edit((own) => ({ ...own, reports: put(own.reports, id, text) }))
          }
        />
      ))}
      <small>{t("Your text replaces the message. The map still shows what happened.")}</small>
    </>
  );
}

interface RewriteProps {
  label: string;
  /** As drafted. */
  text: string;
  own: string | null;
  outdated: boolean;
  onChange: (own: string | null) => void;
  children?: ComponentChildren;
}

function Rewrite({ label, text, own, outdated, onChange, children }: RewriteProps) {
  const restore = () => {
    onChange(null);
    toast(t("The drafted text is back."), { undo: () => onChange(own) });
  };
  const behind = own !== null && outdated;
  return (
    <Card tone={behind ? "warn" : undefined}>
      <TextArea label={label} maxLength={LONGEST_TEXT} value={own ?? text} onInput={onChange} />
      {children}
      {behind && (
        <>
          <b>{t("The turn has changed since you wrote this. The draft now says:")}</b>
          <p class="prose muted">{text}</p>
        </>
      )}
      {own !== null && (
        <Button kind="quiet" icon="undo" onClick={restore}>
          {t("Back to the drafted text")}
        </Button>
      )}
    </Card>
  );
}
