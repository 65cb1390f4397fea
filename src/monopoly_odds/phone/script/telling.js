// A game's events and decisions in words, from the library's own phrases.

import { Act, BANK, COACH, Happened, Fault, JACKPOT, Need, deedAt, sum } from "./data.js";
import { counted, listed, money } from "./words.js";

const MERGED = [
  Happened.HOUSE,
  Happened.HOTEL,
  Happened.SALE,
  Happened.MORTGAGE,
  Happened.LIFT,
  Happened.DEED,
];
const MOST_NAMED = 3; // deeds, in a summary

/** @param {string} phrase @param {Record<string, unknown>} values */
const filled = (phrase, values) => phrase.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** @param {string} text */
export const capital = (text) => text[0].toUpperCase() + text.slice(1);

/** @param {Position} start @param {number} seat */
export const partyName = ({ players }, seat) =>
  ({ [BANK]: "the bank", [JACKPOT]: "the jackpot" })[seat] ?? players[seat]?.name;

/** @param {Logged} event */
export const isPayment = ({ kind }) => kind <= Happened.REMAINS;

/** Where it begins with the mover, that name is left out.
 * @param {Position} start @param {Logged} event @param {number} mover */
export function sentence(
  start,
  event,
  mover = -1,
  square = start.game.squares[event.subject]?.name,
) {
  const { game } = start,
    { kind, seat, other, subject, amount } = event;
  let phrase = COACH.EVENT_WORDS[kind];
  if (!/\{seat|\{other|^the |^nobody/.test(phrase)) phrase = `{seat} ${phrase}`;
  if (seat === mover) phrase = phrase.replace(/^\{seat\} /, "");
  if (other === mover) phrase = phrase.replace(/^\{other\} /, "");
  return filled(phrase, {
    ...event,
    seat: partyName(start, seat),
    other: partyName(start, other),
    money: money(game, amount),
    square,
    face: game.words.face[amount],
    card: `“${game.cards[subject]?.name}”`,
    double: subject ? ", a double" : "",
    buildings: subject ? "hotels" : "houses",
    mortgaged: amount ? ", mortgaged," : "",
  });
}

/** @param {Logged[]} events @returns {Turn[]} the first has all that came before any turn */
export function byTurn(events) {
  /** @type {Turn[]} */
  const turns = [{ round: 0, mover: -1, events: [] }];
  for (const event of events) {
    if (event.kind === Happened.TURN)
      turns.push({ round: event.subject, mover: event.seat, events: [] });
    else turns[turns.length - 1].events.push(event);
  }
  return turns;
}

/** A turn in one sentence, without its mover's name. Like events in a row are told as one.
 * @param {Position} start @param {Turn} turn */
export function summary(start, { mover, events }) {
  const { game } = start,
    parts = [];
  let here = -1;
  for (let first = 0, stop = 1; first < events.length; first = stop++) {
    const event = events[first],
      { kind, seat, other, subject } = event;
    const isAlike = (/** @type {Logged | undefined} */ next) =>
      MERGED.includes(kind) && next?.kind === kind && next.seat === seat && next.other === other;
    while (isAlike(events[stop])) stop++;
    const alike = events.slice(first, stop),
      names = [...new Set(alike.map((each) => game.squares[each.subject]?.name))];
    const amount = kind === Happened.DEED ? 0 : sum(alike.map((each) => each.amount));
    let square = names.length > MOST_NAMED ? counted(names.length, "deed") : listed(names);
    if (subject === here && names.length === 1 && kind !== Happened.ARRIVAL) square = "it";
    here = kind === Happened.ARRIVAL ? subject : kind === Happened.DECLINES ? here : -1;
    const words = sentence(start, { ...event, amount }, mover, square);
    parts.push(
      alike.length > 1 ? words.replace(/builds a (\w+)/, `builds ${alike.length} $1s`) : words,
    );
  }
  return `${parts.join(", ")}.`;
}

/** A bankruptcy, or else a trade, or else the largest payment, or else where the mover went.
 * @param {Position} start @param {Turn} turn */
export function story(start, { events }) {
  const raised = [Happened.SALARY, Happened.MORTGAGE, Happened.SALE];
  const paid = events.filter((event) => isPayment(event) && !raised.includes(event.kind));
  /** @param {number[]} kinds */
  const last = (...kinds) => events.filter(({ kind }) => kinds.includes(kind)).at(-1);
  const event =
    last(Happened.BANKRUPT, Happened.RESIGNS) ??
    last(Happened.TRADE) ??
    paid.sort((one, other) => one.amount - other.amount).at(-1) ??
    last(Happened.ARRIVAL, Happened.JAILED, Happened.STAYS) ??
    events.at(-1);
  return event ? sentence(start, event) : "";
}

/** @template T @param {T[]} things @param {(thing: T) => string} keyOf @returns {T[][]} */
function grouped(things, keyOf) {
  const groups = new Map();
  for (const thing of things)
    groups.set(keyOf(thing), [...(groups.get(keyOf(thing)) ?? []), thing]);
  return [...groups.values()];
}

/** Who gives what to whom in an offer. @param {Position} start @param {Entry[]} entries */
export function giftsIn({ game, players }, entries) {
  /** @param {Entry} entry */
  const thing = ({ act, subject, amount }) =>
    ({
      [Act.GIVE_DEED]: game.squares[subject].name,
      [Act.GIVE_CASH]: money(game, amount),
      [Act.GIVE_CARDS]: counted(amount, "jail card"),
    })[act];
  return grouped(entries.filter(thing), ({ seat, other }) => `${seat} ${other}`).map((own) => {
    const [{ seat, other }] = own;
    return `${players[seat].name} gives ${players[other].name} ${listed(own.map(thing))}`;
  });
}

/** What a player might choose to do. `offer` is the trade that the entries answer.
 * @param {Position} start @param {{need: number, seat: number}} decision @param {Entry[]} entries
 * @param {Entry[]} offer */
export function choiceWords(start, { need, seat }, entries, offer = []) {
  const { game } = start,
    gifts = giftsIn(start, [...offer, ...entries]);
  /** @param {Entry} entry */
  const setOf = ({ act, subject }) =>
    [Act.BUILD, Act.SELL].includes(act) ? game.sets[deedAt(game, subject)?.group ?? 0].name : "";
  const told = [Need.OFFER, Need.ACCEPT].includes(need) ? entries.slice(0, 1) : entries;
  const phrases = grouped(told, (entry) => `${entry.act} ${setOf(entry)}`).map((own) => {
    const [first] = own,
      isOutbid = first.act === Act.WIN && first.seat !== seat;
    return filled(isOutbid ? COACH.OUTBID : COACH.PHRASES[first.act], {
      squares: listed([...new Set(own.map(({ subject }) => game.squares[subject].name))]),
      money: money(game, first.amount),
      buildings: counted(own.length, "building"),
      who: partyName(start, first.seat),
      set: setOf(first),
      trade: gifts.length ? `a trade in which ${gifts.join("; ")}` : "the trade",
    });
  });
  return phrases.join(", and ") || COACH.NOTHING[need];
}

/** Why the engine would not take an entry. @param {Position} start @param {Standing} now */
export function faultWords(start, { fault, waiting }) {
  if (fault !== Fault.OUT_OF_PLACE) return `${COACH.FAULTS[fault]}.`;
  const needed = filled(COACH.NEEDS[waiting.need], { who: partyName(start, waiting.seat) });
  return `${COACH.FAULTS[fault]}. The game is waiting for ${needed}.`;
}
