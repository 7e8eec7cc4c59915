import { Empty } from "../kit";
import { t } from "../words";

export default function Deleted() {
  return (
    <main class="page">
      <Empty
        icon="check"
        title={t("Adjutant")}
        text={t("Your data is deleted. If you come back, you start afresh.")}
      />
    </main>
  );
}
