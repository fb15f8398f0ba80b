import { type ReactNode, useRef, useState } from "react";
import { useHotkeys } from "react-hotkeys-hook";
import { LONGEST_NOTE, type RunRow } from "../../api";
import { isComposing } from "../parts/keyboard";
import { useLabelling } from "../requests";

/** @param sample The size of the random sample in which the run was opened, if it was. */
export function LabelPanel({
  row,
  file,
  sample,
}: {
  row: RunRow;
  file?: string;
  sample?: number;
}): ReactNode {
  const { mutate, isPending, isSuccess, error } = useLabelling(row.place);
  const noteBox = useRef<HTMLTextAreaElement>(null);
  const [edits, setEdits] = useState<{ success?: boolean | null; note?: string }>({});
  // A label from elsewhere doesn't count for the sample until it is given again there.
  const saved = sample === undefined || row.label?.isRandom ? (row.label?.success ?? null) : null;
  const success = edits.success === undefined || error ? saved : edits.success;

  // Each save carries all edits so far, so that one that failed is made good by the next.
  const change = (edit: typeof edits): void => {
    setEdits({ ...edits, ...edit });
    mutate({ ...edits, ...edit, sample });
  };
  const options = { useKey: true, preventDefault: true };
  useHotkeys("p", () => change({ success: true }), options);
  useHotkeys("f", () => change({ success: false }), options);
  useHotkeys("u", () => change({ success: null }), options);
  useHotkeys("n", () => noteBox.current?.focus(), options);

  const choice = (value: boolean, name: string, tone: string): ReactNode => (
    <button
      type="button"
      className={`button ${tone}`}
      aria-pressed={success === value}
      onClick={() => change({ success: value })}
    >
      {name} <kbd>{name[0]?.toLowerCase()}</kbd>
    </button>
  );
  return (
    <section className="card label" aria-label="Your label">
      <div className="choices">
        {choice(true, "Pass", "good")}
        {choice(false, "Fail", "bad")}
      </div>
      <textarea
        ref={noteBox}
        aria-label="Note"
        placeholder="Note (n)"
        rows={2}
        maxLength={LONGEST_NOTE}
        value={edits.note ?? row.label?.note ?? ""}
        onChange={({ target }) => change({ note: target.value })}
        onKeyDown={(event) => {
          const isDone = event.key === "Escape" || (event.key === "Enter" && !event.shiftKey);
          if (!isDone || isComposing(event)) return;
          event.preventDefault();
          event.currentTarget.blur();
        }}
      />
      {success !== null && (
        <button type="button" className="link" onClick={() => change({ success: null })}>
          Remove the label
        </button>
      )}
      <p role="status" className={error ? "error" : "quiet line"} title={file}>
        {error
          ? "Not saved"
          : isPending
            ? "Saving…"
            : `${isSuccess ? "Saved" : "Saves"} to ${file?.split(/[\\/]/).at(-1)}`}
      </p>
    </section>
  );
}
