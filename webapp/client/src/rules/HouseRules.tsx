import { useState } from "preact/hooks";
import type { HouseRule, HouseRulesView } from "../api-types";
import { api, useAction } from "../data";
import { Button, Card, IconButton, Section, Sheet, TextArea } from "../kit";
import { ConfirmSheet } from "../kit/ConfirmSheet";
import { t } from "../words";

interface Props {
  campaign: string;
  house: HouseRulesView;
  onSaved: (house: HouseRulesView) => void;
}

const NEW: HouseRule = { id: "", text: "" };

export function HouseRules({ campaign, house, onSaved }: Props) {
  const { rules, editable, most, longest } = house;
  const [editing, edit] = useState<HouseRule>();
  const [removing, remove] = useState<HouseRule>();
  /** By a rule's id, so that closing the sheet loses nothing. */
  const [typed, setTyped] = useState<Record<string, string | undefined>>({});
  const route = `/api/campaigns/${campaign}/house-rules`;
  if (!rules.length && !editable) return null;

  async function publish({ id }: HouseRule, text: string) {
    const write = id ? api.put : api.post;
    onSaved(await write<HouseRulesView>(id ? `${route}/${id}` : route, { text }));
    setTyped({ ...typed, [id]: undefined });
    edit(undefined);
  }

  return (
    <Section title={t("House rules")}>
      {rules.map((rule, index) => (
        <Card key={rule.id} class="house-rule">
          <p class="prose">
            <b>{index + 1}.</b> {rule.text}
          </p>
          {editable && (
            <div class="line">
              <IconButton
                icon="edit"
                label={t("Change no. {place}", { place: index + 1 })}
                onClick={() => edit(rule)}
              />
              <IconButton
                icon="trash"
                label={t("Remove no. {place}", { place: index + 1 })}
                onClick={() => remove(rule)}
              />
            </div>
          )}
        </Card>
      ))}
      {editable && (
        <>
          <Button icon="plus" disabled={rules.length >= most} onClick={() => edit(NEW)}>
            {t("Add a house rule")}
          </Button>
          <small>
            {t(
              "Up to {most} house rules of {longest} characters each. Every player can read them.",
              { most, longest },
            )}
          </small>
        </>
      )}
      {editing && (
        <Wording
          text={typed[editing.id] ?? editing.text}
          longest={longest}
          action={t("Show it to the players")}
          onInput={(text) => setTyped({ ...typed, [editing.id]: text })}
          onPublish={(text) => publish(editing, text)}
          onClose={() => edit(undefined)}
        />
      )}
      {removing && (
        <ConfirmSheet
          danger
          title={t("Remove this house rule?")}
          action={t("Remove")}
          onConfirm={() => api.delete<HouseRulesView>(`${route}/${removing.id}`).then(onSaved)}
          onClose={() => remove(undefined)}
        >
          <p class="prose">{removing.text}</p>
        </ConfirmSheet>
      )}
    </Section>
  );
}

interface WordingProps {
  text: string;
  longest: number;
  action: string;
  onInput: (text: string) => void;
  onPublish: (text: string) => Promise<void>;
  onClose: () => void;
}

export function Wording({ text, longest, action, onInput, onPublish, onClose }: WordingProps) {
  const { run, busy, error } = useAction();
  return (
    <Sheet title={t("House rule")} onClose={onClose}>
      <TextArea
        label={t("The rule’s text")}
        hint={t("Players read it beside the rules. The app does not enforce it.")}
        maxLength={longest}
        value={text}
        error={error}
        onInput={onInput}
      />
      <Button
        kind="primary"
        disabled={!text.trim()}
        busy={busy}
        onClick={() => run(() => onPublish(text))}
      >
        {action}
      </Button>
    </Sheet>
  );
}
