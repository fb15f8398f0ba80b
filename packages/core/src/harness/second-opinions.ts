/** What a model judge made of a run's answers in prose. `mean` and `meanScore` are of the same answers. */
export interface SecondOpinions {
  model: string;
  judged: number;
  errors: number;
  mean: number | null;
  meanScore: number | null;
}
