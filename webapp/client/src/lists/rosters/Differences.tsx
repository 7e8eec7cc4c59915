import { t } from "../../words";
import { inPoints, nameOf, pointsOf, type Roster, size, titleOf, type Unit } from "./roster";

const SHOWN = 8;

const facts = (unit: Unit) =>
  JSON.stringify(
    Object.entries(unit)
      .filter(([, value]) => value !== null)
      .sort(),
  );

/** A copy of a roster, by the units that the other copy lacks or has otherwise. */
export function Differences({ roster, other }: { roster: Roster; other: Roster }) {
  const theirs = new Set(other.units.map(facts));
  const own = roster.units.filter((unit) => !theirs.has(facts(unit)));
  return (
    <div>
      <b>{titleOf(roster)}</b>
      <p class="muted">{size(roster.units.length, pointsOf(roster.units))}</p>
      {own.slice(0, SHOWN).map((unit, index) => (
        <p key={index}>{`${nameOf(unit)} · ${inPoints(unit.points)}`}</p>
      ))}
      {own.length > SHOWN && (
        <small>{t("Others that differ: {count}", { count: own.length - SHOWN })}</small>
      )}
    </div>
  );
}
