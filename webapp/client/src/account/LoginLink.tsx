import { useEffect, useState } from "preact/hooks";
import type { ApiError } from "../data";
import { Button, Empty, Loading } from "../kit";
import { t } from "../words";
import { enter } from "./enter";

/** `/login#token`: spent by a POST, which a link preview never makes. */
export default function LoginLink() {
  const [error, setError] = useState<ApiError>();
  useEffect(() => {
    const redeem = () => enter("/api/session", { token: location.hash.slice(1) }).catch(setError);
    redeem();
    addEventListener("hashchange", redeem); // A new link, pasted over a spent one.
    return () => removeEventListener("hashchange", redeem);
  }, []);
  if (!error) return <Loading />;
  return (
    <Empty icon="link" title={error.message}>
      <Button onClick={() => (error.passing ? location.reload() : location.replace("/"))}>
        {error.passing ? t("Try again") : t("Open the app")}
      </Button>
    </Empty>
  );
}
