import {
  drawIncidents,
  INCIDENTS,
  type Incident,
  preventedWith,
  reportCauses,
  rootCauses,
} from "../../world/causal-graph";
import { passingMentions, publish, type Statement } from "../../world/publish";
import type { World } from "../../world/world";
import { ask } from "../ask";
import { type Draft, type DraftUnit, type QuizQuestion, UNITS } from "../quiz";

/** A graph, with the incident whose root causes are asked for and the one that is prevented. */
interface Puzzle {
  incidents: Incident[];
  effect: Incident;
  prevented: Incident;
}

/** So many sentences that state or deny a single cause must each decide a unit. */
const DECIDING_LINKS = 4;
/** So many effects lose one of their two causes. With two, one guess in two would be right. */
const DECIDING_PAIRS = 4;

/**
 * L5. A unit asks about one graph twice: for root causes, and for the effects of an intervention.
 * It can only be passed by following chains, telling causes from coincidences, and telling causes
 * that need each other from those that suffice alone.
 */
export function causalReasoning(world: World): Draft {
  const statements: Statement[] = [];
  const units: DraftUnit[] = [];
  const probing: QuizQuestion[] = [];

  for (let told = 0, story = 0; told < UNITS * INCIDENTS * world.size.scale; story++) {
    const puzzle = story < UNITS ? drawPuzzle(world) : undefined;
    const incidents = puzzle?.incidents ?? drawIncidents(world);
    for (const incident of incidents) incident.name = world.invent("incident").text;
    for (const incident of incidents) incident.report = reportCauses(world, incident);
    statements.push(...incidents.flatMap(({ report }) => (report ? { text: report, story } : [])));
    told += incidents.length;
    if (!puzzle) continue;

    const asked = [puzzle.effect, puzzle.prevented].map(({ name }) => `the ${name}`);
    statements.push(...passingMentions(world, asked));
    units.push({ family: "graph", questions: askAbout(puzzle, world) });
    const { name, causes } = incidents.find(({ causes }) => causes.length === 1) as Incident;
    const cause = { kind: "incident", answer: causes[0]?.name ?? null } as const;
    probing.push(ask(world, `Which incident directly caused the ${name}?`, cause));
  }
  return { items: publish(statements, world.random), units, probing };
}

function askAbout({ incidents, effect, prevented }: Puzzle, world: World): QuizQuestion[] {
  const askForSet = (text: string, answer: Incident[], involved: Incident[]): QuizQuestion => ({
    question: `${text} Answer with a list of incidents, each by its two-word name.`,
    answerType: "set",
    expected: answer.map(({ name }) => name),
    candidates: world.known("incident"),
    // Whoever never finds a denial is not misled by it, so those are no evidence.
    evidence: [...new Set(involved)].flatMap((one) => (one.suspect ? [] : (one.report ?? []))),
  });
  const gone = preventedWith(prevented, incidents);
  const roots = `What are the root causes of the ${effect.name}? Follow every one of its causes back, and give only the incidents that have no reported cause themselves.`;
  const effects = `Suppose that the ${prevented.name} had been prevented. Which other incidents would then not have happened? Count indirect effects, and assume that there are no causes but the reported ones.`;
  return [
    { ...askForSet(roots, rootCauses(effect), withAncestors(effect)), family: "root-causes" },
    { ...askForSet(effects, gone, gone), family: "intervention" },
  ];
}

function drawPuzzle(world: World): Puzzle {
  for (;;) {
    const incidents = drawIncidents(world);
    const effects = world.random.shuffle(incidents.filter(hasDistantRoot));
    for (const prevented of world.random.shuffle(incidents)) {
      if (!dependsOnBothKinds(prevented, incidents)) continue;
      const puzzles = effects.map((effect) => ({ incidents, effect, prevented }));
      const puzzle = puzzles.find(dependsOnDenials);
      if (puzzle) return puzzle;
    }
  }
}

function withAncestors(incident: Incident): Incident[] {
  return [incident, ...incident.causes.flatMap(withAncestors)];
}

function hasDistantRoot(effect: Incident): boolean {
  return rootCauses(effect).some((root) => !effect.causes.includes(root));
}

/**
 * Whether preventing an incident reaches beyond its direct effects, stops one that needed two causes,
 * and spares one for which the other cause was enough.
 */
function dependsOnBothKinds(prevented: Incident, incidents: Incident[]): boolean {
  const gone = preventedWith(prevented, incidents);
  const isLost = (cause: Incident): boolean => cause === prevented || gone.includes(cause);
  const halved = incidents.filter(
    ({ causes }) => causes.length === 2 && causes.filter(isLost).length === 1,
  );
  return (
    gone.some(({ causes }) => !causes.includes(prevented)) &&
    halved.length >= DECIDING_PAIRS &&
    new Set(halved.map(({ needs }) => needs)).size === 2
  );
}

/** Whether enough links, both true and denied, would each change an answer if they were misread. */
function dependsOnDenials({ incidents, effect, prevented }: Puzzle): boolean {
  const answers = (): string =>
    [rootCauses(effect), preventedWith(prevented, incidents)]
      .map((answer) => answer.map((one) => incidents.indexOf(one)).sort())
      .join("/");
  const right = answers();
  const deciding = incidents.filter((incident) => {
    const { causes, suspect } = incident;
    if (causes.length !== 1 && !suspect) return false;
    incident.causes = suspect ? [suspect] : [];
    const misread = answers();
    incident.causes = causes;
    return misread !== right;
  });
  const denied = deciding.filter(({ suspect }) => suspect).length;
  return deciding.length >= DECIDING_LINKS && denied > 0 && denied < deciding.length;
}
