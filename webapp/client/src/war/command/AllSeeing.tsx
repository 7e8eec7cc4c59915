import Command from "./Command";

/** For a master who also plays, once their own orders are locked. */
export default function AllSeeing({ id }: { id: string }) {
  return <Command id={id} eyes="all" />;
}
