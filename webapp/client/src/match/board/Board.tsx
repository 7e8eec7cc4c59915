import { Page } from "../../kit";
import { versus } from "../seats";
import type { Match } from "../types";

export default function Board({ match }: { match: Match }) {
  return <Page title={versus(match)} back="/matches" />;
}
