import { Stepper } from "../../kit";
import { t } from "../../words";

const LATEST_FIRST_WEEK = 999;

export function FirstWeek(props: { value: number; onChange: (week: number) => void }) {
  return (
    <>
      <Stepper label={t("First week")} min={1} max={LATEST_FIRST_WEEK} {...props}>
        {t("Week {week}", { week: props.value })}
      </Stepper>
      <small>{t("Moving a running campaign in? Go on from the week that it has reached.")}</small>
    </>
  );
}
