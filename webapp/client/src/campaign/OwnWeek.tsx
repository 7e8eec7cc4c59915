import { Watch } from "./campaign";
import Invite from "./Invite";
import { Week } from "./Week";

/** The week of a master who also plays, or the way to start playing. */
export default function OwnWeek({ id }: { id: string }) {
  return (
    <Watch id={id}>
      {(campaign) =>
        campaign.me ? (
          <Week campaign={campaign} me={campaign.me} back={`/campaigns/${id}`} />
        ) : (
          campaign.invite && <Invite token={campaign.invite} />
        )
      }
    </Watch>
  );
}
