import { useState } from "preact/hooks";
import { Button, Chip, Chips, Field, InlineError, Segmented, Sheet, toast } from "../../kit";
import { HOUR, span } from "../../time";
import { t } from "../../words";
import { useClock, useWrites } from "../campaign";
import type { Campaign } from "../types";

type Way = "extend" | "skip" | "pause";
const EXTENSIONS = [1, 3, 12, 24, 48, 72];

export function Postpone({ campaign }: { campaign: Campaign }) {
  const [way, setWay] = useState<Way>();
  const close = () => setWay(undefined);
  const Form =
    way && { extend: Extend, skip: Skip, pause: campaign.paused_until ? Resume : Pause }[way];
  return (
    <>
      <Button icon="clock" onClick={() => setWay(campaign.paused_until ? "pause" : "extend")}>
        {t("Postpone")}
      </Button>
      {Form && (
        <Sheet title={t("Postpone the deadline")} onClose={close}>
          <Segmented<Way | undefined>
            label={t("Postpone the deadline")}
            value={way}
            options={[
              ["extend", t("Extend")],
              ["skip", t("Skip")],
              ["pause", t("Pause")],
            ]}
            onChange={setWay}
          />
          <Form campaign={campaign} onDone={close} />
        </Sheet>
      )}
    </>
  );
}

interface FormProps {
  campaign: Campaign;
  onDone: () => void;
}

interface AnnounceProps extends FormProps {
  request: [method: "post" | "put" | "delete", path: string, body?: object];
  disabled?: boolean;
  children: string;
}

function Announce({ campaign, onDone, request: [method, path, body], ...button }: AnnounceProps) {
  const { write, busy, error } = useWrites(campaign);
  const done = () => {
    onDone();
    toast(t("Announced to the players"));
  };
  return (
    <>
      <InlineError error={error} />
      <Button
        kind="primary"
        busy={busy}
        onClick={() => write(method, path, body, done)}
        {...button}
      />
    </>
  );
}

function Extend(props: FormProps) {
  const [hours, setHours] = useState(24);
  return (
    <>
      <Chips label={t("Extend")}>
        {EXTENSIONS.map((offer) => (
          <Chip key={offer} selected={offer === hours} onClick={() => setHours(offer)}>
            +{span(offer * HOUR)}
          </Chip>
        ))}
      </Chips>
      {props.campaign.closed && <p class="muted">{t("This opens the week for hand-ins again.")}</p>}
      <Announce {...props} request={["post", "extension", { hours }]}>
        {t("Extend by {span}", { span: span(hours * HOUR) })}
      </Announce>
    </>
  );
}

function Skip(props: FormProps) {
  const at = useClock(props.campaign).when(props.campaign.coming_deadline);
  return (
    <>
      <p class="muted">
        {t("The deadline of {at} moves to the next weekly one. Hand-ins are kept.", { at })}
      </p>
      <Announce {...props} request={["post", "skip"]}>
        {t("Skip a week")}
      </Announce>
    </>
  );
}

function Pause(props: FormProps) {
  const [until, setUntil] = useState("");
  return (
    <>
      <Field
        type="date"
        label={t("Play resumes on")}
        hint={t("Until then nobody is reminded.")}
        value={until}
        onInput={setUntil}
      />
      <Announce {...props} request={["put", "pause", { until }]} disabled={!until}>
        {t("Pause the campaign")}
      </Announce>
    </>
  );
}

function Resume(props: FormProps) {
  return (
    <Announce {...props} request={["delete", "pause"]}>
      {t("Resume now")}
    </Announce>
  );
}
