const KEPT = 2000;

/** The end of what a trial's processes wrote to their standard error. */
export class ProcessLog {
  #text = "";
  #isCut = false;

  readonly add = (text: string): void => {
    this.#isCut ||= this.#text.length + text.length > KEPT;
    this.#text = (this.#text + text).slice(-KEPT);
  };

  /** A word that was cut is left out, since the rest of a secret could not be recognized. */
  get text(): string {
    return (this.#isCut ? this.#text.replace(/^\S{0,200}/, "") : this.#text).trim();
  }

  /** What happened to a process, and then the log. */
  after(event: string): string {
    return this.text ? `${event}: ${this.text}` : `${event}.`;
  }
}
