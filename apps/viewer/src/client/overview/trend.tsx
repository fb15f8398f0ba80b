import { groupDigits, plural } from "@eea/core/internal/text";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { DayCounts } from "../../api";
import { Card } from "../parts/page";
import { listUrl } from "../urls";

const MOST_DAYS = 90;
const DAY_MS = 86_400_000;
const LEGEND = { bad: "Probably failed", caution: "Other findings", rest: "No finding" };

/** The last days up to the latest run, with a gap for each day without runs. */
function fillCalendar(days: readonly DayCounts[]): DayCounts[] {
  const known = new Map(days.map((day) => [day.day, day]));
  const first = Date.parse(days[0]?.day ?? "");
  const last = Date.parse(days.at(-1)?.day ?? "");
  const length = (last - first) / DAY_MS + 1;
  // A `day` in the user's metadata need not be a date, and old runs may lie far apart.
  if (!(length <= MOST_DAYS) || days.some(({ day }) => !/^\d{4}-\d\d-\d\d$/.test(day)))
    return days.slice(-MOST_DAYS);
  return Array.from({ length }, (_, at) => {
    const day = new Date(first + at * DAY_MS).toISOString().slice(0, 10);
    return known.get(day) ?? { day, runs: 0, probablyFailed: 0, observed: 0 };
  });
}

export function Trend({ days }: { days: readonly DayCounts[] }): ReactNode {
  const calendar = fillCalendar(days);
  const most = Math.max(...calendar.map(({ runs }) => runs));
  const height = (runs: number): { height: string } => ({ height: `${(100 * runs) / most}%` });
  return (
    <Card
      title="Runs by day"
      note={`Up to ${groupDigits(most)} a day, in UTC.${days.length > MOST_DAYS ? ` These are the last ${MOST_DAYS} days with runs.` : ""}`}
    >
      <div className="trend">
        {calendar.map(({ day, runs, probablyFailed, observed }) => {
          const name = `${day}: ${plural(runs, "run")}, ${groupDigits(probablyFailed)} probably failed, ${groupDigits(observed)} with other findings`;
          return runs === 0 ? (
            <span key={day} />
          ) : (
            <Link key={day} href={listUrl({ day })} aria-label={name} title={name}>
              <i className="rest" style={height(runs - probablyFailed - observed)} />
              <i className="caution" style={height(observed)} />
              <i className="bad" style={height(probablyFailed)} />
            </Link>
          );
        })}
      </div>
      <p className="axis quiet">
        <span>{calendar[0]?.day}</span>
        <span>{calendar.at(-1)?.day}</span>
      </p>
      <p className="legend quiet">
        {Object.entries(LEGEND).map(([tone, name]) => (
          <span key={tone}>
            <i className={tone} /> {name}
          </span>
        ))}
      </p>
    </Card>
  );
}
