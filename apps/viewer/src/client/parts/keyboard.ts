import type { KeyboardEvent } from "react";

/** What a browser reports for any key that an input method takes. */
const INPUT_METHOD_KEY = 229;

/** Whether a key only confirms or edits composed text. Safari ends the composition before it sends the key. */
export function isComposing({ nativeEvent, keyCode }: KeyboardEvent): boolean {
  return nativeEvent.isComposing || keyCode === INPUT_METHOD_KEY;
}
