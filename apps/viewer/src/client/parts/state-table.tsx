import { groupDigits } from "@eea/core/internal/text";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { StateChanges } from "../../api";
import { Card, Table } from "./page";
import { Text } from "./text";

const MOST_PATHS = 200;
const LONGEST_VALUE = 200;

interface RunColumn {
  name: string;
  href?: string;
  state: StateChanges;
}

/** What one run or several changed in their environments. The paths in which they differ come first. */
export function StateTable({ runs }: { runs: RunColumn[] }): ReactNode {
  const byPath = runs.map(({ state }) => state && new Map(state.map((it) => [it.path, it])));
  const known = byPath.filter((changes) => changes !== null);
  if (known.length === 0) return null;
  const paths = [...new Set(known.flatMap((changes) => [...changes.keys()]))]
    .map((path) => ({
      path,
      differs: new Set(known.map((changes) => JSON.stringify(changes.get(path)))).size > 1,
    }))
    .sort((a, b) => Number(b.differs) - Number(a.differs));
  const note = [
    paths.length === 0 && "Nothing changed.",
    paths.length > MOST_PATHS &&
      `These are ${MOST_PATHS} of ${groupDigits(paths.length)} paths. A run's metadata has them all.`,
    ...runs.map(({ name, state }) => state === null && `${name} has no stored state.`),
  ];
  const names = runs.map(
    ({ name, href, state }) =>
      state &&
      (href ? (
        <Link key={name} href={href}>
          {name}
        </Link>
      ) : (
        name
      )),
  );
  return (
    <Card title="Changes to the state" note={note.filter(Boolean).join(" ")}>
      {paths.length > 0 && (
        <Table label="The paths that changed" className="state" headings={["Path", ...names]}>
          {paths.slice(0, MOST_PATHS).map(({ path, differs }) => (
            <tr key={path}>
              <td>
                <Text text={path} /> {differs && <span className="badge caution">differs</span>}
              </td>
              {runs.map(
                ({ name, state }, at) =>
                  state && <Change key={name} change={byPath[at]?.get(path)} />,
              )}
            </tr>
          ))}
        </Table>
      )}
    </Card>
  );
}

function Change({ change }: { change?: { old?: string; new?: string } }): ReactNode {
  if (change === undefined) return <td className="quiet">unchanged</td>;
  return (
    <td>
      <span className="quiet">
        <Text text={change.old ?? "absent"} longest={LONGEST_VALUE} /> →
      </span>{" "}
      <Text text={change.new ?? "removed"} longest={LONGEST_VALUE} />
    </td>
  );
}
