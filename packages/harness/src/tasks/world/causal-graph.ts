import { say, type Wordings } from "./wording";
import type { World } from "./world";

export interface Incident {
  name: string;
  causes: Incident[];
  /** With two causes: whether it took both, or either would have done. */
  needs: "both" | "either";
  /** For an incident without a cause: one that was blamed for it, wrongly. */
  suspect?: Incident;
  /** What the articles say of its causes. */
  report?: string;
}

/** They come in pairs that differ only in what they claim, so that no length or form tells the kinds apart. */
export const CAUSATION = {
  single: [
    "The {first} did in fact cause the {effect}.",
    "The {effect} was a direct result of the {first}.",
    "Investigators confirmed the {first} as the cause of the {effect}.",
    "Many blamed the {first} for the {effect}, and an inquiry proved them right.",
    "A rumor that the {first} brought about the {effect} proved true.",
  ],
  coincidence: [
    "The {first} did not cause the {effect}.",
    "The {effect} was in no way a result of the {first}.",
    "Investigators ruled out the {first} as the cause of the {effect}.",
    "Many blamed the {first} for the {effect}, and an inquiry proved them wrong.",
    "A rumor that the {first} brought about the {effect} proved false.",
  ],
  both: [
    "It took both the {first} and the {second} to cause the {effect}.",
    "The {first} and the {second} caused the {effect}, and neither would have been enough alone.",
    "The {effect} had two causes, the {first} and the {second}, and needed them both.",
    "Investigators traced the {effect} to the {first} and the {second}, each of which was necessary.",
    "The {first} led to the {effect}, but only with the help of the {second}, which could not have done it alone.",
  ],
  either: [
    "The {first} and the {second} each sufficed to cause the {effect}.",
    "The {first} and the {second} caused the {effect}, and either would have been enough alone.",
    "The {effect} had two causes, the {first} and the {second}, and needed only one.",
    "Investigators traced the {effect} to the {first} and the {second}, each of which was sufficient.",
    "The {first} led to the {effect}, and needed no help from the {second}, which would also have done it alone.",
  ],
} as const satisfies Record<string, Wordings>;

const ROOTS = 2;
export const INCIDENTS = 12;
/** About how many more incidents make the chains of causes one step longer. */
const INCIDENTS_PER_HOP = 2;
const SINGLE_SHARE = 0.6;
/** Of the links between two incidents. */
const DENIED_SHARE = 0.4;

/**
 * Incidents in the order in which they happened, so that causes come before their effects. A denied
 * link is drawn just as a true one is, so nothing but its wording tells them apart. The incidents
 * have no names yet, since many graphs are thrown away.
 */
export function drawIncidents({ random, size }: World): Incident[] {
  const incidents: Incident[] = [];
  while (incidents.length < INCIDENTS + INCIDENTS_PER_HOP * size.extraHops) {
    const count = incidents.length < ROOTS ? 0 : random.chance(SINGLE_SHARE) ? 1 : 2;
    // Recent incidents are the likely causes, which makes chains rather than fans.
    const causes = random.sample(incidents.slice(-3), count);
    const incident: Incident = {
      name: "",
      causes,
      needs: random.pick(["both", "either"] as const),
    };
    if (count === 1 && random.chance(DENIED_SHARE)) incident.suspect = causes.pop();
    incidents.push(incident);
  }
  return incidents;
}

/** The incidents without a cause from which one descends. */
export function rootCauses({ causes }: Incident): Incident[] {
  return [
    ...new Set(causes.flatMap((cause) => (cause.causes.length ? rootCauses(cause) : [cause]))),
  ];
}

/** The other incidents that would not have happened without this one. */
export function preventedWith(prevented: Incident, incidents: readonly Incident[]): Incident[] {
  const gone = new Set([prevented]);
  for (const incident of incidents) {
    const lost = incident.causes.filter((cause) => gone.has(cause)).length;
    const enough = incident.needs === "either" ? incident.causes.length : 1;
    if (lost > 0 && lost >= enough) gone.add(incident);
  }
  return [...gone].slice(1);
}

/** The sentence that gives or denies an incident's causes, if it has any. */
export function reportCauses({ random }: World, incident: Incident): string | undefined {
  const { name: effect, causes, needs, suspect } = incident;
  const [first = suspect, second] = causes;
  const kind = suspect ? "coincidence" : second ? needs : "single";
  return (
    first && say(random, CAUSATION[kind], { effect, first: first.name, second: second?.name ?? "" })
  );
}
