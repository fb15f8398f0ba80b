import { RELATIONS, type Relation } from "./relations";
import { fill } from "./wording";

/** Wordings with a `{noun}` slot, from which several relations are made. */
type Frame = Pick<Relation, "phrase" | "statements" | "questions" | "isEvent">;

const ATTRIBUTE = {
  phrase: "the {noun} of {subject}",
  statements: [
    "The {noun} of {subject} is {object}.",
    "{object} is the {noun} of {subject}.",
    "Records list {object} as the {noun} of {subject}.",
    "For {subject}, the {noun} is {object}.",
    "We can confirm that the {noun} of {subject} is {object}.",
  ],
};

/** @param opening As in "Who is". */
function attribute(opening: string): Frame {
  const questions = [
    `${opening} the {noun} of {subject}?`,
    `${opening} on record as the {noun} of {subject}?`,
    `${opening} given as the {noun} of {subject}?`,
  ];
  return { ...ATTRIBUTE, questions };
}

const SITE: Frame = {
  phrase: "the town with the {noun} of {subject}",
  statements: [
    "{subject} has a {noun} in {object}.",
    "The {noun} of {subject} is in {object}.",
    "{object} is the site of the {noun} of {subject}.",
    "In {object} stands the {noun} of {subject}.",
    "Visitors to the {noun} of {subject} must travel to {object}.",
  ],
  questions: [
    "In which town is the {noun} of {subject}?",
    "Which town has the {noun} of {subject}?",
    "In which town would you find the {noun} of {subject}?",
  ],
};

const COUNT: Frame = {
  phrase: "the number of {noun} of {subject}",
  statements: [
    "{subject} has {object} {noun}.",
    "The {noun} of {subject} number {object}.",
    "A survey counted {object} {noun} for {subject}.",
    "A total of {object} {noun} are on record for {subject}.",
    "At the last count, {subject} had {object} {noun}.",
  ],
  questions: [
    "How many {noun} does {subject} have?",
    "What is the number of {noun} of {subject}?",
    "How many {noun} are on record for {subject}?",
  ],
};

const OCCASION: Frame = {
  isEvent: true,
  phrase: "the date of the {noun} of {subject}",
  statements: [
    "The {noun} of {subject} took place on {object}.",
    "{object} was the day of the {noun} of {subject}.",
    "On {object} came the {noun} of {subject}.",
    "The register dates the {noun} of {subject} to {object}.",
    "For {subject}, the {noun} fell on {object}.",
  ],
  questions: [
    "On what date was the {noun} of {subject}?",
    "When was the {noun} of {subject}?",
    "What is the date of the {noun} of {subject}?",
  ],
};

/**
 * A relation, followed by others between the same kinds of thing.
 *
 * @param nouns Each pair is what a statement says and what a question says for it, as in "doctor/physician".
 */
export function group(first: Relation, frame: Frame, nouns: string): Relation[] {
  const others = nouns.split(", ").map((pair) => {
    const [noun = "", synonym = noun] = pair.split("/");
    return {
      ...first,
      isEvent: frame.isEvent,
      phrase: fill(frame.phrase, { noun }),
      statements: frame.statements.map((wording) => fill(wording, { noun })),
      questions: frame.questions.map((wording) => fill(wording, { noun: synonym })),
    };
  });
  return [first, ...others];
}

const [WHO, WHICH_FIRM, WHAT] = [
  attribute("Who is"),
  attribute("Which firm is"),
  attribute("What is"),
];
const R = RELATIONS;

/**
 * Six relations for each pair of kinds, such as a company's director, treasurer and lawyer. A name
 * then stands beside several values of the kind that is asked for, and only reading tells them apart.
 */
export const RELATION_GROUPS = {
  companyPeople: group(
    R.director,
    WHO,
    "treasurer/finance officer, lawyer/legal adviser, spokesperson/press officer, archivist/record keeper, cook/canteen chef",
  ),
  companyTowns: group(
    R.office,
    SITE,
    "warehouse/storage depot, laboratory/research center, showroom/exhibition hall, training school/academy, repair shop/maintenance garage",
  ),
  companyFirms: group(
    R.supplier,
    WHICH_FIRM,
    "insurer/insurance provider, auditor/outside accountant, chief rival/main competitor, advertising agency/marketing firm, lender/creditor",
  ),
  companyCounts: group(
    R.staff,
    COUNT,
    "trucks/lorries, patents/protected inventions, shareholders/stockholders, customers/clients, computers/PCs",
  ),
  companyCodes: group(
    R.license,
    WHAT,
    "tax code/fiscal reference, customs code/import reference, postal code/mailing reference, bank code/SWIFT reference, radio call sign/wireless identifier",
  ),
  companyNames: group(
    R.product,
    WHAT,
    "mascot/emblem animal, newsletter/staff bulletin, ship/vessel, football team/soccer club, choir/singing group",
  ),
  companyDates: group(
    R.founding,
    OCCASION,
    "burglary/break-in, rebranding/brand relaunch, open day/open house, stock listing/share flotation, gala dinner/banquet",
  ),
  personTowns: group(
    R.birthplace,
    SITE,
    "cottage/holiday home, vineyard/wine estate, studio/atelier, boathouse/boat shed, vegetable garden/allotment",
  ),
  personPeople: group(
    R.mentor,
    WHO,
    "doctor/physician, tailor/clothes maker, barber/hairdresser, driver/chauffeur, secretary/personal assistant",
  ),
  personDates: group(
    R.birthday,
    OCCASION,
    "wedding/marriage, graduation/degree ceremony, baptism/christening, first concert/musical debut, operation/surgery",
  ),
  townPeople: group(
    R.mayor,
    WHO,
    "postmaster/mail superintendent, librarian/keeper of books, fire chief/senior firefighter, vet/animal surgeon, organist/organ player",
  ),
  townCounts: group(
    R.population,
    COUNT,
    "bicycles/bikes, dogs/canines, street lamps/streetlights, houses/dwellings, cars/automobiles",
  ),
} satisfies Record<string, Relation[]>;
