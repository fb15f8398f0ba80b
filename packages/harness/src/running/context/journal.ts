/** The results of one job's finished work, as JSON values. A `Map` is one that lasts as long as the run. */
export interface Journal {
  get(key: string): unknown;
  set(key: string, value: unknown): unknown;
  /** A folder for results that are files. Without it, they are deleted after the run. */
  readonly folder?: string;
}
