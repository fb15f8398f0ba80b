import type { Wordings } from "./wording";
import type { Kind, ValueType } from "./world";

/** A kind of fact. A subject has at most one object, so each question has at most one answer. */
export interface Relation extends ValueType {
  subject: Kind;
  /** Names the object without giving it. It ends in the subject, so that phrases nest clearly. */
  phrase: string;
  statements: Wordings;
  questions: Wordings;
}

/** What the world's news reports about companies, people and towns. */
export const RELATIONS = {
  director: {
    subject: "company",
    object: "person",
    phrase: "the director of {subject}",
    statements: [
      "The director of {subject} is {object}.",
      "{subject} is run by its director, {object}.",
      "{object} heads {subject} as director.",
      "At {subject}, the director's chair belongs to {object}.",
      "Staff at {subject} answer to {object}, who directs the firm.",
    ],
    questions: [
      "Who is the director of {subject}?",
      "Who runs {subject}?",
      "Who is in charge of {subject}?",
      "Which person leads {subject}?",
      "Who holds the top job at {subject}?",
    ],
  },
  office: {
    subject: "company",
    object: "town",
    phrase: "the town that hosts the head office of {subject}",
    statements: [
      "{subject} has its head office in {object}.",
      "The headquarters of {subject} are in {object}.",
      "{subject} is based in the town of {object}.",
      "{object} is home to the head office of {subject}.",
      "Visitors to the headquarters of {subject} must travel to {object}.",
    ],
    questions: [
      "Which town hosts the head office of {subject}?",
      "In which town is {subject} headquartered?",
      "Where is the main office of {subject}?",
      "Which town is the home base of {subject}?",
      "In which town would you find the headquarters of {subject}?",
    ],
  },
  supplier: {
    subject: "company",
    object: "company",
    phrase: "the main supplier of {subject}",
    statements: [
      "The main supplier of {subject} is {object}.",
      "{subject} buys most of its materials from {object}.",
      "{object} is the chief supplier to {subject}.",
      "{subject} relies on {object} for the bulk of its supplies.",
      "No firm supplies more to {subject} than {object} does.",
    ],
    questions: [
      "Which firm is the main supplier of {subject}?",
      "From which company does {subject} get most of its materials?",
      "Which company is the biggest vendor to {subject}?",
      "Which firm provides most of the supplies of {subject}?",
      "Which company does {subject} chiefly buy from?",
    ],
  },
  staff: {
    subject: "company",
    object: "number",
    phrase: "the number of staff at {subject}",
    statements: [
      "{subject} employs {object} people.",
      "The payroll of {subject} lists {object} employees.",
      "A total of {object} people work for {subject}.",
      "{subject} has a staff of {object}.",
      "The workforce at {subject} numbers {object}.",
    ],
    questions: [
      "How many people does {subject} employ?",
      "What is the headcount of {subject}?",
      "How many workers are there at {subject}?",
      "How large is the workforce of {subject}?",
      "How many employees does {subject} have?",
    ],
  },
  license: {
    subject: "company",
    object: "code",
    phrase: "the license code of {subject}",
    statements: [
      "{subject} trades under license {object}.",
      "The trading license of {subject} bears the code {object}.",
      "License {object} is held by {subject}.",
      "Regulators list {subject} under the license code {object}.",
      "{subject} holds a permit to trade, coded {object}.",
    ],
    questions: [
      "What is the license code of {subject}?",
      "Under which license does {subject} operate?",
      "Which code is on the trading permit of {subject}?",
      "Which license was issued to {subject}?",
      "What code identifies the license of {subject}?",
    ],
  },
  product: {
    subject: "company",
    object: "name",
    phrase: "the best-selling product of {subject}",
    statements: [
      "The best-selling product of {subject} is called {object}.",
      "Nothing made by {subject} sells better than its {object} line.",
      "{object} is the top seller at {subject}.",
      "{subject} sells more of its {object} than of any other product.",
      "A product named {object} leads the sales of {subject}.",
    ],
    questions: [
      "What is the best-selling product of {subject}?",
      "Which product of {subject} do customers buy most?",
      "What is the name of the top seller of {subject}?",
      "Which product does {subject} sell most of?",
      "Which item tops the sales chart of {subject}?",
    ],
  },
  founding: {
    subject: "company",
    object: "date",
    phrase: "the founding date of {subject}",
    statements: [
      "{subject} was founded on {object}.",
      "The founding of {subject} dates to {object}.",
      "On {object}, {subject} came into being.",
      "{subject} has existed since its creation on {object}.",
      "Records show that {subject} was set up on {object}.",
    ],
    questions: [
      "On what date was {subject} founded?",
      "When was {subject} established?",
      "What is the founding date of {subject}?",
      "On which day was {subject} created?",
      "When did {subject} come into existence?",
    ],
  },
  birthplace: {
    subject: "person",
    object: "town",
    phrase: "the birthplace of {subject}",
    statements: [
      "{subject} was born in {object}.",
      "The birthplace of {subject} is {object}.",
      "{subject} is a native of {object}.",
      "{object} is the town where {subject} was born.",
      "The birth certificate of {subject} gives {object} as the place of birth.",
    ],
    questions: [
      "In which town was {subject} born?",
      "What is the birthplace of {subject}?",
      "Which town is {subject} a native of?",
      "What is the native town of {subject}?",
      "Where did {subject} come into the world?",
    ],
  },
  mentor: {
    subject: "person",
    object: "person",
    phrase: "the mentor of {subject}",
    statements: [
      "The mentor of {subject} is {object}.",
      "{subject} is mentored by {object}.",
      "{object} acts as mentor to {subject}.",
      "{subject} learned the trade from a mentor, {object}.",
      "{subject} is the protégé of {object}.",
    ],
    questions: [
      "Who is the mentor of {subject}?",
      "Who mentors {subject}?",
      "Whose protégé is {subject}?",
      "Who took {subject} on as a protégé?",
      "Which person guides the career of {subject}?",
    ],
  },
  birthday: {
    subject: "person",
    object: "date",
    phrase: "the date of birth of {subject}",
    statements: [
      "{subject} was born on {object}.",
      "The date of birth of {subject} is {object}.",
      "{subject} came into the world on {object}.",
      "The register dates the birth of {subject} to {object}.",
      "On {object}, {subject} was born.",
    ],
    questions: [
      "On what date was {subject} born?",
      "What is the date of birth of {subject}?",
      "When was {subject} born?",
      "On which day did the life of {subject} begin?",
      "What birth date is on record for {subject}?",
    ],
  },
  mayor: {
    subject: "town",
    object: "person",
    phrase: "the mayor of {subject}",
    statements: [
      "The mayor of {subject} is {object}.",
      "{object} serves as mayor of {subject}.",
      "{subject} is governed by its mayor, {object}.",
      "In {subject}, the office of mayor is held by {object}.",
      "Voters in {subject} have made {object} their mayor.",
    ],
    questions: [
      "Who is the mayor of {subject}?",
      "Who governs {subject}?",
      "Who heads the town hall of {subject}?",
      "Who holds the mayoralty of {subject}?",
      "Which person leads the local government of {subject}?",
    ],
  },
  population: {
    subject: "town",
    object: "number",
    phrase: "the population of {subject}",
    statements: [
      "{subject} has a population of {object}.",
      "A total of {object} people live in {subject}.",
      "The census counts {object} residents in {subject}.",
      "{subject} is home to {object} inhabitants.",
      "The residents of {subject} number {object}.",
    ],
    questions: [
      "What is the population of {subject}?",
      "How many people live in {subject}?",
      "How many inhabitants does {subject} have?",
      "How many residents are there in {subject}?",
      "How many people make their home in {subject}?",
    ],
  },
} as const satisfies Record<string, Relation>;

/** Gives a subject a second name. */
export const ALIAS: Wordings = [
  "{subject} is also known as {object}.",
  "{subject} often goes by the name {object}.",
  "{object} is another name for {subject}.",
  "Locals refer to {subject} simply as {object}.",
  "The nickname {object} stands for {subject}.",
];
