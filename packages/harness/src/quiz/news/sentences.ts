const SEGMENTER = new Intl.Segmenter("en", { granularity: "sentence" });

/** An initial, "U.S." or a title, after which the segmenter ends a sentence too soon. */
const ABBREVIATION =
  /(?:(?<![\p{L}\d])\p{L}|\b(?:Mrs?|Ms|Dr|Prof|St|Mt|Gen|Lt|Col|Sgt|Capt|Sen|Rep|Gov|Rev|Jr|Sr|No|Inc|Co|Corp|Ltd|vs|Jan|Feb|Aug|Sept?|Oct|Nov|Dec))\. *$/u;

export function splitSentences(text: string): string[] {
  const sentences: string[] = [];
  for (const paragraph of text.split(/\n+/)) {
    let open = "";
    for (const { segment } of SEGMENTER.segment(paragraph)) {
      open += segment;
      if (ABBREVIATION.test(segment)) continue;
      sentences.push(open);
      open = "";
    }
    sentences.push(open);
  }
  return sentences.map((sentence) => sentence.trim()).filter((sentence) => sentence !== "");
}
