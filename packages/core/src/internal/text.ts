export { asText } from "../text/as-text";
export { hashText, mapKey, sha256Hex } from "../text/digest";
export { blankOut, calendarDate, type Found, findDates, MONTHS } from "../text/find-dates";
export { findNumbers } from "../text/find-numbers";
export { globPattern } from "../text/glob-pattern";
export { naturalOrder, sortNaturally } from "../text/natural-order";
export { normalizeName } from "../text/normalize-name";
export { groupDigits, plural } from "../text/plural";
export { truncate } from "../text/truncate";
