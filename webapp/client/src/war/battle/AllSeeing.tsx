import Battle from "./Battle";

/** Any battle, for a master who also plays and has locked their orders. */
export default function AllSeeing(props: { id: string; battle: string }) {
  return <Battle {...props} eyes="all" />;
}
