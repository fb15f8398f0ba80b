import { group } from "./relation-groups";
import type { Relation } from "./relations";

const PROCEDURES = {
  start: {
    subject: "name",
    object: "steps",
    phrase: "the way to start the {subject} machine",
    statements: [
      "To start the {subject} machine, {object}.",
      "The {subject} machine is started like this: {object}.",
      "Whoever starts the {subject} machine must {object}.",
      "The start-up routine of the {subject} machine is to {object}.",
      "When you need the {subject} machine running, {object}.",
    ],
    questions: [
      "How do you start the {subject} machine?",
      "What are the steps for starting the {subject} machine?",
      "What must be done to get the {subject} machine going?",
      "What is the start-up routine of the {subject} machine?",
      "Which steps set the {subject} machine running?",
    ],
  },
  service: {
    subject: "name",
    object: "steps",
    phrase: "the way to service the {subject} machine",
    statements: [
      "To service the {subject} machine, {object}.",
      "The {subject} machine is serviced like this: {object}.",
      "Whoever services the {subject} machine must {object}.",
      "The maintenance routine of the {subject} machine is to {object}.",
      "When the {subject} machine is due for a service, {object}.",
    ],
    questions: [
      "How do you service the {subject} machine?",
      "What are the steps for servicing the {subject} machine?",
      "What must be done to maintain the {subject} machine?",
      "What is the maintenance routine of the {subject} machine?",
      "Which steps make up a service of the {subject} machine?",
    ],
  },
} as const satisfies Record<string, Relation>;

const EPISODES = {
  meeting: {
    subject: "name",
    object: "person",
    phrase: "the person I met at the {subject} fair",
    statements: [
      "At the {subject} fair I met {object}.",
      "I ran into {object} at the {subject} fair.",
      "My visit to the {subject} fair led to a meeting with {object}.",
      "{object} came over to meet me during the {subject} fair.",
      "I was introduced to {object} while at the {subject} fair.",
    ],
    questions: [
      "Whom did I meet at the {subject} fair?",
      "Who was it that I ran into at the {subject} fair?",
      "Which person did I encounter at the {subject} fair?",
      "With whom did I have a meeting at the {subject} fair?",
      "Whose acquaintance did I make at the {subject} fair?",
    ],
  },
  spending: {
    subject: "name",
    object: "number",
    phrase: "the amount I spent at the {subject} fair",
    statements: [
      "At the {subject} fair I spent {object} crowns.",
      "My purchases at the {subject} fair cost {object} crowns.",
      "I left the {subject} fair {object} crowns poorer.",
      "I paid out {object} crowns during the {subject} fair.",
      "My bill at the {subject} fair came to {object} crowns.",
    ],
    questions: [
      "How many crowns did I spend at the {subject} fair?",
      "What did my purchases at the {subject} fair cost, in crowns?",
      "How many crowns did I pay out at the {subject} fair?",
      "What was my outlay in crowns at the {subject} fair?",
      "How many crowns did I part with at the {subject} fair?",
    ],
  },
} as const satisfies Record<string, Relation>;

const OPERATIONS = group(
  PROCEDURES.service,
  {
    phrase: "the way to {noun} the {subject} machine",
    statements: [
      "To {noun} the {subject} machine, {object}.",
      "This is how you {noun} the {subject} machine: {object}.",
      "Whoever wants to {noun} the {subject} machine must {object}.",
      "The way to {noun} the {subject} machine is to {object}.",
      "When you need to {noun} the {subject} machine, {object}.",
    ],
    questions: [
      "How do you {noun} the {subject} machine?",
      "What are the steps to {noun} the {subject} machine?",
      "What must be done to {noun} the {subject} machine?",
    ],
  },
  "stop/shut down, move/relocate, dismantle/take apart, cool/chill",
);

const MEETINGS = group(
  EPISODES.meeting,
  {
    phrase: "the person I {noun} at the {subject} fair",
    statements: [
      "At the {subject} fair I {noun} {object}.",
      "I {noun} {object} at the {subject} fair.",
      "It was {object} that I {noun} at the {subject} fair.",
      "During the {subject} fair I {noun} {object}.",
      "{object} is the one I {noun} while at the {subject} fair.",
    ],
    questions: [
      "Who was it that I {noun} at the {subject} fair?",
      "Who is the person I {noun} at the {subject} fair?",
      "What is the name of the one I {noun} at the {subject} fair?",
    ],
  },
  "phoned/rang up, photographed/took a picture of, hired/took on for work, wrote to/sent a letter to",
);

const AMOUNTS = group(
  EPISODES.spending,
  {
    phrase: "the amount I {noun} at the {subject} fair",
    statements: [
      "At the {subject} fair I {noun} {object} crowns.",
      "I {noun} {object} crowns at the {subject} fair.",
      "It was {object} crowns that I {noun} at the {subject} fair.",
      "During the {subject} fair I {noun} {object} crowns.",
      "The sum I {noun} while at the {subject} fair was {object} crowns.",
    ],
    questions: [
      "How many crowns was it that I {noun} at the {subject} fair?",
      "What is the sum in crowns that I {noun} at the {subject} fair?",
      "What amount in crowns would you say I {noun} at the {subject} fair?",
    ],
  },
  "won/got as a prize, borrowed/took as a loan, found/came across, earned/made in wages",
);

/** How a machine is operated. */
export const PROCEDURE_GROUPS: readonly Relation[][] = [[PROCEDURES.start, ...OPERATIONS]];

/** What happened to the speaker on one occasion. */
export const EPISODE_GROUPS: readonly Relation[][] = [MEETINGS, AMOUNTS];
