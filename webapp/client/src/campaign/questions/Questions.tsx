import { useState } from "preact/hooks";
import type { CampaignView, QuestionsView, QuestionView } from "../../api-types";
import { api, useAction, useResource } from "../../data";
import { useStream } from "../../data/stream";
import { Badge, Button, Card, Empty, InlineError, Loading, Page } from "../../kit";
import { Wording } from "../../rules/HouseRules";
import { t } from "../../words";
import { route, useClock, Watch } from "../campaign";
import { Composer } from "../desk/Composer";
import { Illustrated } from "../parts";

export default function Questions({ id }: { id: string }) {
  return <Watch id={id}>{(campaign) => <List campaign={campaign} />}</Watch>;
}

function List({ campaign }: { campaign: CampaignView }) {
  const path = `${route(campaign.id)}/questions`;
  const { data, error, set } = useResource<QuestionsView>(path);
  useStream<QuestionsView>(`${path}/live`, { onEvent: ({ data }) => set(data) });
  return (
    <Page
      title={campaign.desk ? t("Players’ questions") : t("Ask the master")}
      subtitle={campaign.name}
      back={`/campaigns/${campaign.id}`}
    >
      {!data && <Loading error={error} />}
      {data?.can_ask && (
        <Card>
          <Composer
            campaign={campaign}
            path="questions"
            label={t("Your question")}
            action={t("Ask the master")}
            onReply={set}
          />
          <small>
            {data.master_is_rival
              ? t("The master plays against you: keep your secrets out of it.")
              : t("The master gets it at once, and your move stays as it is.")}
          </small>
        </Card>
      )}
      {data?.questions.length === 0 && !data.can_ask && (
        <Empty
          icon="inbox"
          title={t("No questions yet")}
          text={t("What players ask you, here or in the chat, waits here for your answer.")}
        />
      )}
      {data?.questions.map((question) => (
        <Question key={question.id} {...{ campaign, question }} seen={data} onChange={set} />
      ))}
    </Page>
  );
}

interface Props {
  campaign: CampaignView;
  question: QuestionView;
  seen: QuestionsView;
  onChange: (seen: QuestionsView) => void;
}

function Question({ campaign, question, seen, onChange }: Props) {
  const { when } = useClock(campaign);
  const { run, busy, error } = useAction();
  const [wording, setWording] = useState<string>();
  const [replying, setReplying] = useState(false);
  const path = `questions/${question.id}`;
  const post = async (to: string, body?: object) =>
    onChange(await api.post<QuestionsView>(`${route(campaign.id)}/${path}/${to}`, body));
  const isMaster = Boolean(campaign.desk);
  const writing = replying || (isMaster && question.waiting);
  return (
    <Card tone={question.waiting && isMaster ? "warn" : undefined}>
      {question.posts.map((post, index) => (
        <Illustrated
          key={index}
          campaign={campaign}
          label={`${post.by_master ? t("The master") : question.name} · ${when(post.at)}`}
          of={post}
        />
      ))}
      {question.waiting && !isMaster && <Badge icon="clock">{t("Waits for the master")}</Badge>}
      {question.published && <Badge icon="check">{t("Made a house rule")}</Badge>}
      {!(campaign.ended_at || writing) && (
        <Button onClick={() => setReplying(true)}>{t("Write more")}</Button>
      )}
      {!campaign.ended_at && writing && (
        <Composer
          campaign={campaign}
          path={`${path}/replies`}
          label={t("Your reply")}
          action={t("Reply")}
          onReply={(seen: QuestionsView) => {
            setReplying(false);
            onChange(seen);
          }}
        />
      )}
      {isMaster && question.waiting && (
        <Button busy={busy} onClick={() => run(() => post("closing"))}>
          {t("Needs no answer")}
        </Button>
      )}
      {isMaster && question.wording && !(question.published || question.waiting) && (
        <Button icon="shield" onClick={() => setWording(question.wording)}>
          {t("Make it a house rule")}
        </Button>
      )}
      <InlineError error={error} />
      {wording !== undefined && (
        <Wording
          text={wording}
          longest={seen.longest_rule}
          action={t("Send it to everyone")}
          onInput={setWording}
          onPublish={(text) => post("house-rule", { text }).then(() => setWording(undefined))}
          onClose={() => setWording(undefined)}
        />
      )}
    </Card>
  );
}
