/** Text below the first combining mark, U+0300, is already in NFC. */
const MAY_COMPOSE = /[\u0300-\uffff]/;

/** Unicode NFC, so that a composed and a decomposed accent are one name. */
export function normalizeName(name: string): string {
  return MAY_COMPOSE.test(name) ? name.normalize("NFC") : name;
}
