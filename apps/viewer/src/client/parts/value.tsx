import { isObject } from "@eea/core/internal/json";
import { groupDigits, truncate } from "@eea/core/internal/text";
import { type ReactNode, use, useState } from "react";
import { listTexts } from "../../search/texts";
import { Highlight, Text } from "./text";

const MEMBERS_SHOWN = 25;
const LONGEST_INLINE = 110;
const DEEPEST = 20;

/** Tools often return JSON as text. It is left so if reading it would round a long number. */
function unwrapped(value: unknown): unknown {
  if (typeof value !== "string" || !/^\s*[[{]/.test(value) || /[:,[]\s*-?\d{16}/.test(value))
    return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

/** A value on one line, without the quotes and outer braces of JSON. */
export function inline(given: unknown, longest = 300): string {
  const write = (value: unknown, depth: number): string => {
    if (typeof value !== "object" || value === null)
      return value === ""
        ? '""'
        : String(value)
            .replace(/\s+/g, " ")
            .slice(0, longest + 1);
    let text = "";
    for (const [key, member] of Object.entries(value)) {
      if (text.length > longest || depth > longest) break;
      text += `${text && ", "}${Array.isArray(value) ? "" : `${key}: `}${write(member, depth + 1)}`;
    }
    return Array.isArray(value) ? `[${text}]` : depth === 0 && text ? text : `{${text}}`;
  };
  return truncate(write(unwrapped(given), 0).replace(/\s+/g, " "), longest);
}

function hasLayout(text: string): boolean {
  return /^\s|\s\s|[^\S ]|\s$/.test(text);
}

/** Arguments, a result or metadata, as an outline. */
export function Value({ value: given, depth = 0 }: { value: unknown; depth?: number }): ReactNode {
  const [isWhole, setWhole] = useState<boolean>();
  const findHits = use(Highlight);
  const value = depth === 0 ? unwrapped(given) : given;
  if (typeof value === "string") return <Text text={value || '""'} longest={1500} />;
  if (!isObject(value) && !Array.isArray(value))
    return (
      <span className="literal">
        <Text text={String(value)} />
      </span>
    );
  if (depth > DEEPEST) return <Text text={JSON.stringify(value, null, 1)} />;

  const members = Object.entries(value);
  const line = inline(value, LONGEST_INLINE + 1);
  // On one line, line breaks and indentation would be lost.
  const fitsLine = depth > 0 && line.length <= LONGEST_INLINE && !listTexts(value).some(hasLayout);
  if (members.length === 0 || fitsLine) return <Text text={line} />;
  const showsAll =
    isWhole ?? listTexts(members.slice(MEMBERS_SHOWN)).some((text) => findHits(text).length > 0);
  return (
    <>
      <dl className="outline">
        {(showsAll ? members : members.slice(0, MEMBERS_SHOWN)).map(([key, member]) => (
          <div key={key}>
            {Array.isArray(value) ? (
              <dt className="item">–</dt>
            ) : (
              <dt>
                <Text text={key} />
              </dt>
            )}
            <dd>
              <Value value={member} depth={depth + 1} />
            </dd>
          </div>
        ))}
      </dl>
      {!showsAll && members.length > MEMBERS_SHOWN && (
        <button type="button" className="link" onClick={() => setWhole(true)}>
          Show all {groupDigits(members.length)}
        </button>
      )}
    </>
  );
}

/** Values under their names. Those that are undefined are left out. */
export function Fields({ fields }: { fields: Record<string, unknown> }): ReactNode {
  return (
    <dl className="stack fields">
      {Object.entries(fields).map(
        ([name, value]) =>
          value !== undefined && (
            <div key={name} className={name === "Error" ? "error" : undefined}>
              <dt className="caption">{name}</dt>
              <dd>
                <Value value={value} />
              </dd>
            </div>
          ),
      )}
    </dl>
  );
}
