/** Which of Help's sentences and pictures hold at a table. Pure. */

import { RANKS } from "../../cards.js";
import { HAND_SIZE, needsOf, SWITCHES } from "../../store/tables.js";

/** @import { Here } from "./here.js" */

/**
 * @typedef {object} Topic
 * @property {string} name Its title's key is `help.PAGE.NAME.title`.
 * @property {string[]} parts Each paragraph's key is `help.PAGE.NAME.PART`.
 * @property {Record<string, string>} figures Their cards, by caption.
 */

/**
 * @param {string} name
 * @param {(string | false | undefined)[]} [parts]
 * @param {Topic["figures"]} [figures]
 * @returns {Topic}
 */
const topic = (name, parts = ["text"], figures = {}) => ({
  name,
  parts: parts.filter((part) => typeof part === "string"),
  figures,
});

/** @param {(Topic | false | undefined)[]} topics */
const holding = (topics) => topics.filter((one) => typeof one === "object");

/** The switches that are on and alter this one. Each has a paragraph under its own name.
 * @param {Record<string, any>} rules @param {string} name */
const refinements = (rules, name) =>
  SWITCHES.filter(
    (other) =>
      rules[other] &&
      needsOf(other).some(([option, values]) => option === name && values.includes(true)),
  );

/** @param {Here["rules"]} rules */
function factsOf({ seats, pack, teams }) {
  const ranks = RANKS.slice(-pack / 4);
  return {
    ranks,
    /** @param {string} suit */
    whole: (suit) => ranks.map((rank) => rank + suit).join(" "),
    deck: seats * HAND_SIZE < pack,
    two: seats === 2,
    company: teams ? "teams" : seats === 2 ? "two" : "several",
  };
}

/** @param {Here} here */
export function rulesAt({ rules, foolDefends, friends, clock }) {
  const { ranks, whole, deck, two, company } = factsOf(rules);
  const size = two ? "two" : "several";
  const adders = company === "several" && rules.neighbours_only ? "neighbours" : company;
  const passing = friends ? "passWithFriends" : !two && "pass";
  return holding([
    topic("aim", [rules.teams ? "teams" : "text"], { ranks: whole("s") }),
    topic("deal", [deck ? "deck" : "noDeck", "gold", foolDefends ? "fool" : "lowest"]),
    !two && topic("order", ["text", rules.teams && "teams"]),
    topic("beat", ["text"], { higher: "10s/Qs", trump: "Ac/9h", higherTrump: "9h/Qh" }),
    rules.transfer &&
      topic("transfer", ["text", ...refinements(rules, "transfer")], {
        transfer: "9c 9d",
      }),
    topic("add", [adders, "limit", rules.first_bout_five && "five", passing], {
      onTable: "9c/Qc",
      mayAdd: "9d 9s Qs",
    }),
    topic("bout", [size]),
    deck && topic("draw", [size]),
    topic("end", [company, (rules.transfer || !two) && "repetition"]),
    topic("epaulettes", ["text"], { epaulettes: `${ranks[0]}c ${ranks[0]}s` }),
    clock !== null && topic("clock"),
    !friends && topic("others"),
  ]);
}

/** The lesson in which each tip can be tried. @type {Record<string, string>} */
export const LESSON_OF_TIP = {
  low: "lead",
  top: "trumps",
  count: "counting",
  deck: "face_up",
  pairs: "pairs",
  cheap: "take",
  remember: "remember",
  last: "last_bouts",
  teams: "partner",
};

/** @param {Here} here */
export function tipsAt({ rules }) {
  const { ranks, whole, deck, two, company } = factsOf(rules);
  const [lowest, second, third] = ranks;
  return holding([
    deck && topic("low", ["text"], { low: `${lowest}c ${second}d ${third}s` }),
    topic("top", ["text"], { waste: `${lowest}d/Ah`, thrift: `${lowest}d/${third}d` }),
    topic("count", ["text"], { trumps: whole("h") }),
    deck && topic("deck"),
    topic("pairs", ["text"], { pair: "Jc Jd" }),
    deck && topic("cheap"),
    topic("remember"),
    topic(two ? "last" : company),
  ]);
}

/** @param {Here} here */
export function questionsAt({ friends, computers }) {
  const home = !friends;
  return holding([
    friends && topic("hidden"),
    computers > 0 && topic("peek"),
    topic("deal", [home && "shuffle", "text"]),
    computers > 0 && topic("levels"),
    computers > 1 && topic("company"),
    topic(friends ? "absent" : "done"),
    topic("refused"),
    topic("score", [friends ? "friends" : "text"]),
    home && topic("coach"),
    topic("review", ["text", home && "practice"]),
    home && topic("analysis"),
    home && topic("puzzles"),
    topic("saved", [friends ? "friends" : "text", "games"]),
    topic("install"),
  ]);
}

export const CONTROLS = ["touch", "reader", "keys"].map((name) => topic(name));
