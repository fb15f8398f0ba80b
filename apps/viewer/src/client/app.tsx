import { groupDigits } from "@eea/core/internal/text";
import { type ReactNode, useEffect } from "react";
import { Link, Route, Switch, useLocation } from "wouter";
import type { LoadStatus } from "../api";
import { ListPage } from "./list/list-page";
import { OverviewPage } from "./overview/overview-page";
import { Page, Problem } from "./parts/page";
import { useStatus, useUnsavedLabels } from "./requests";
import { ResultsPage } from "./results/results-page";
import { ComparisonPage, VerdictPage } from "./results/verdict-page";
import { RunPage } from "./run/run-page";
import { SamplePage } from "./sample-page";
import { SideBySidePage } from "./side-by-side/side-by-side-page";
import { runUrl } from "./urls";

export function App(): ReactNode {
  const { data: status, error } = useStatus();
  const [path] = useLocation();
  useEffect(() => {
    // A link opens at the top. Back and Forward leave the browser to restore the place.
    const toTop = (): void => window.scrollTo(0, 0);
    addEventListener("pushState", toTop);
    return () => removeEventListener("pushState", toTop);
  }, []);

  const tabs = Object.entries({
    "/": status?.hasVerdict ? "Verdict" : "Overview",
    "/overview": status?.hasVerdict && "Overview",
    "/runs": "Runs",
    "/comparison": status?.hasComparison && "Comparison",
    "/sample": "Random sample",
    "/experiments": status?.hasResults && "Experiments",
  }).filter(([, name]) => name);
  const problem = error?.message ?? status?.error;
  return (
    <>
      <header className="masthead">
        <b>EEA</b>
        <nav aria-label="Views">
          {tabs.map(([href, name]) => (
            <Link
              key={href}
              href={href}
              aria-current={`/${path.split("/")[1]}` === href ? "page" : undefined}
            >
              {name}
            </Link>
          ))}
        </nav>
        <code className="quiet line" title={status?.title}>
          {status?.title}
        </code>
      </header>
      <UnsavedLabels />
      {problem !== undefined ? (
        <Problem message={problem} />
      ) : status?.phase === "ready" ? (
        <Pages hasVerdict={status.hasVerdict} />
      ) : (
        status && <Progress status={status} />
      )}
    </>
  );
}

function UnsavedLabels(): ReactNode {
  return useUnsavedLabels().map(({ place, message }) => (
    <p key={place} role="alert" className="notice error">
      Your label for <Link href={runUrl(place)}>this run</Link> was not saved. {message}
    </p>
  ));
}

function Pages({ hasVerdict }: Pick<LoadStatus, "hasVerdict">): ReactNode {
  return (
    <Switch>
      <Route path="/" component={hasVerdict ? VerdictPage : OverviewPage} />
      <Route path="/overview" component={OverviewPage} />
      <Route path="/experiments" component={ResultsPage} />
      <Route path="/runs" component={ListPage} />
      <Route path="/runs/:place">
        {({ place }) => <RunPage key={place} place={Number(place)} />}
      </Route>
      <Route path="/side-by-side" component={SideBySidePage} />
      <Route path="/comparison" component={ComparisonPage} />
      <Route path="/sample" component={SamplePage} />
      <Route>
        <Problem message="There is no such page." />
      </Route>
    </Switch>
  );
}

function Progress({ status }: { status: LoadStatus }): ReactNode {
  return (
    <Page title="Reading the runs" className="waiting">
      <h1>Reading the runs</h1>
      <progress aria-label="Share read" value={status.shareRead ?? undefined} />
      <p className="quiet">{groupDigits(status.runsRead)} so far</p>
    </Page>
  );
}
