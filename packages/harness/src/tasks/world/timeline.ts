import { type Day, FIRST_DAY, spellDay } from "./calendar";
import type { Statement } from "./publish";
import { say, type Wordings } from "./wording";
import type { Kind, Value, World } from "./world";

/** Something about a company that changes over time. */
export interface Changeable {
  object: Kind;
  statements: Wordings;
  /** Asks for the value on a `{date}`. */
  asOf: string;
  /** One change, as a clause that follows "the day". */
  event: string;
  /** Asks for all the values, where they are names. */
  order?: string;
}

export const CHANGEABLES: readonly Changeable[] = [
  {
    object: "person",
    statements: [
      "On {date}, {object} took over as director of {subject}.",
      "{object} became the director of {subject} on {date}.",
      "{subject} came under a new director, {object}, on {date}.",
      "The directorship of {subject} passed to {object} on {date}.",
      "{date} was the first day of {object} as director of {subject}.",
    ],
    asOf: "Who was the director of {subject} on {date}?",
    event: "{object} became director of {subject}",
    order: "Who have been the directors of {subject}, from the earliest to the latest?",
  },
  {
    object: "town",
    statements: [
      "On {date}, {subject} moved its head office to {object}.",
      "{subject} relocated its headquarters to {object} on {date}.",
      "{object} became the seat of the head office of {subject} on {date}.",
      "The head office of {subject} was transferred to {object} on {date}.",
      "{date} was the day that {subject} shifted its headquarters to {object}.",
    ],
    asOf: "In which town was the head office of {subject} on {date}?",
    event: "{subject} moved its head office to {object}",
    order:
      "To which towns has {subject} moved its head office, from the earliest move to the latest?",
  },
  {
    object: "number",
    statements: [
      "On {date}, {subject} set its membership fee at {object} crowns.",
      "{subject} changed its membership fee to {object} crowns on {date}.",
      "A membership fee of {object} crowns took effect at {subject} on {date}.",
      "The fee for members of {subject} became {object} crowns on {date}.",
      "{date} was the day that {subject} began to charge members {object} crowns.",
    ],
    asOf: "How many crowns was the membership fee of {subject} on {date}?",
    event: "the membership fee of {subject} became {object} crowns",
  },
];

export const CORRECTION: Wordings = [
  "Correction: the change at {subject} that we dated {wrong} took place on {date}.",
  "We wrongly gave {wrong} as the date of a change at {subject}; the right date is {date}.",
  "A change at {subject} happened on {date}, and not on {wrong} as we reported.",
  "Our report of a change at {subject} on {wrong} should have said {date}.",
  "{subject} points out that the change we placed on {wrong} in fact came on {date}.",
];

export interface Change {
  value: Value;
  day: Day;
  /** The day that the first report gave, which a correction may replace. */
  reported: Day;
}

interface ChangeReport extends Statement {
  change: Change;
  isCorrection: boolean;
}

export interface Timeline {
  subject: string;
  changeable: Changeable;
  /** In the order in which they happened. */
  changes: Change[];
  reports: ChangeReport[];
}

const CHANGES = 5;

/**
 * Five changes, one of which is first reported on the wrong side of the one before or after it. So
 * whoever misses the correction gets the order wrong too.
 */
export function inventTimeline(world: World, subject: string, changeable: Changeable): Timeline {
  const { random } = world;
  let day = FIRST_DAY + random.int(0, 700);
  const changes = world.inventOthers(changeable, CHANGES).map((value) => {
    day += random.int(40, 300);
    return { value, day, reported: day };
  });
  const [earlier, later] = changes.slice(random.int(0, CHANGES - 2)) as [Change, Change];
  const overshoot = random.int(5, 30);
  if (random.float() < 0.5) earlier.reported = later.day + overshoot;
  else later.reported = earlier.day - overshoot;

  // Reports come up to two years late, so their order is not that of the events.
  const reports = changes.flatMap((change) => {
    const { value, day, reported } = change;
    const published = Math.max(day, reported) + random.int(0, 730);
    const wrong = spellDay(reported, random);
    const text = say(random, changeable.statements, { subject, object: value.text, date: wrong });
    const report = { text, story: subject, day: published, change, isCorrection: false };
    if (reported === day) return [report];
    const correction = say(random, CORRECTION, { subject, wrong, date: spellDay(day, random) });
    return [
      report,
      { ...report, text: correction, day: published + random.int(10, 90), isCorrection: true },
    ];
  });
  return { subject, changeable, changes, reports };
}
