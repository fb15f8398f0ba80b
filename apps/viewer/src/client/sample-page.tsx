import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { LARGEST_SAMPLE, type SampleProgress } from "../api";
import { Card, Page, Pending } from "./parts/page";
import { useApi, useStatus } from "./requests";
import { listUrl, runUrl, useParams, withParams } from "./urls";

const SIZES = [20, 50, 100, 200, LARGEST_SAMPLE];

export function SamplePage(): ReactNode {
  const { sample = "50" } = useParams();
  const [, navigate] = useLocation();
  const query = useApi<SampleProgress>(withParams("sample", { sample }), { keepLast: true });
  const file = useStatus().data?.labelsFile;
  if (query.data === undefined) return <Pending query={query} />;
  const { size, labelled, passed, next } = query.data;
  return (
    <Page title="Random sample" className="narrow">
      <h1>Label a random sample</h1>
      <p>
        Labels from the top of the queue say little about the other runs. To check a judge, or to
        estimate how many runs pass, label runs that are drawn at random, and skip none. Their
        outcomes and findings are hidden while you do.
      </p>
      <Card
        title={`${labelled} of ${size} labelled`}
        note={labelled > 0 && `${passed} passed and ${labelled - passed} failed.`}
      >
        <progress aria-label="Share labelled" value={labelled} max={size} />
        <div className="heading">
          {next !== null && (
            <Link className="button primary" href={runUrl(next, { sample })}>
              {labelled === 0 ? "Start" : "Continue"} labelling
            </Link>
          )}
          <select
            aria-label="Size of the sample"
            value={sample}
            onChange={({ target }) => navigate(withParams("/sample", { sample: target.value }))}
          >
            {SIZES.map((count) => (
              <option key={count} value={count}>
                {count} runs
              </option>
            ))}
          </select>
          {next === null && <Link href={listUrl({ sample })}>List these runs</Link>}
        </div>
      </Card>
      <p className="quiet">
        A larger sample starts with the same runs, and more runs don't redraw it. Labels go to{" "}
        <code>{file}</code>, with <code>random</code> in the column <code>sample</code>. Pass that
        file to <code>--labels</code>.
      </p>
    </Page>
  );
}
