import type { Warning } from "@eea/core";
import { warningText } from "@eea/report/internal";
import type { UseQueryResult } from "@tanstack/react-query";
import {
  Children,
  type ComponentProps,
  type ElementType,
  type PropsWithChildren,
  type ReactNode,
  useEffect,
  useRef,
} from "react";
import { Link } from "wouter";

type PageProps = PropsWithChildren<{ title: string; className?: string }>;
type CardProps = PropsWithChildren<{ title: string; note?: ReactNode }>;
type RowsCardProps = CardProps & { className?: string; children: ReactNode[] };
type TableProps = ComponentProps<"table"> & { label: string; headings: ReactNode[] };
type RowProps = PropsWithChildren<{ href?: string; onClick?(): void; end?: ReactNode }>;

export function Page({ title, className, children }: PageProps): ReactNode {
  const main = useRef<HTMLElement>(null);
  // The link that led here is gone, so the keyboard and a screen reader start at the new content.
  useEffect(() => main.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    document.title = `${title} · EEA`;
  }, [title]);
  return (
    <main ref={main} tabIndex={-1} className={className}>
      {children}
    </main>
  );
}

export function Problem({ message }: { message: string }): ReactNode {
  return (
    <Page title="Problem" className="waiting">
      <h1>That didn't work</h1>
      <p role="alert">{message}</p>
    </Page>
  );
}

/** What stands in for a page whose data is not there. */
export function Pending({ query }: { query: UseQueryResult }): ReactNode {
  return query.error ? <Problem message={query.error.message} /> : <main aria-busy="true" />;
}

export function Card({ title, note, children }: CardProps): ReactNode {
  return (
    <section className="card">
      <h2>{title}</h2>
      {note && <p className="quiet note">{note}</p>}
      {children}
    </section>
  );
}

/** A card that holds rows, or nothing if there are none. */
export function RowsCard({ title, note, className = "", children }: RowsCardProps): ReactNode {
  if (children.length === 0) return null;
  return (
    <Card title={title} note={note}>
      <ul className={`rows ${className}`}>{children}</ul>
    </Card>
  );
}

/** An item of a list of rows, which is a link or a button if it leads anywhere. `end` goes on its right. */
export function Row({ href, onClick, end, children }: RowProps): ReactNode {
  const Box: ElementType = href ? Link : onClick ? "button" : "div";
  return (
    <li>
      <Box href={href} onClick={onClick}>
        <span className="grow">{children}</span> {end}
      </Box>
    </li>
  );
}

/** A table that scrolls when it is too wide, also by keyboard. Its children are its rows. */
export function Table({ label, headings, children, ...look }: TableProps): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus
    <section className="scroll" aria-label={label} tabIndex={0}>
      <table {...look}>
        <thead>
          <tr>{Children.map(headings, (heading) => heading && <th scope="col">{heading}</th>)}</tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </section>
  );
}

export function Keys({ keys }: { keys: Record<string, string> }): ReactNode {
  return (
    <p className="keys quiet">
      {Object.entries(keys).map(([key, action]) => (
        <span key={key}>
          <kbd>{key}</kbd> {action}
        </span>
      ))}
    </p>
  );
}

export function Warnings({ warnings }: { warnings: readonly Warning[] }): ReactNode {
  return (
    warnings.length > 0 && (
      <ul className="notice" aria-label="Warnings">
        {warnings.map((warning) => (
          <li key={warning.message}>{warningText(warning)}</li>
        ))}
      </ul>
    )
  );
}
