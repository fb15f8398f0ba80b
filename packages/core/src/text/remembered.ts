const MOST_TEXTS = 1000;
const LONGEST_TEXT = 200;

/** Remembers the results for the first short texts: a large report has the same few millions of times. */
export function remembered<Result>(compute: (text: string) => Result): (text: string) => Result {
  const known = new Map<string, Result>();
  return (text) => {
    let result = known.get(text);
    if (result === undefined) {
      result = compute(text);
      if (known.size < MOST_TEXTS && text.length <= LONGEST_TEXT) known.set(text, result);
    }
    return result;
  };
}
