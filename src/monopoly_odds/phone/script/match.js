// A game that is being followed or played. It is nothing but its record: the engine plays that from
// the start after every tap, and says how things stand and what it waits for.

import { ask, positionOf, replay } from "./asking.js";
import { Act, BANK, COACH, Need, range, sum } from "./data.js";
import { Damage, readRecord, recordText, unwritable } from "./record.js";
import { loadMatches, markMatchOpen, matchesHaveMovedOn, saveMatches } from "./saved.js";
import { NO_TRADE, look, say, state } from "./state.js";
import { capital, faultWords } from "./telling.js";

const MOST_MATCHES = 6; // kept in the browser
const PACE = { turn: 750, first: 200 }; // milliseconds for which a rival's turn is shown
const ALL_TURNS = 1e9;
let pacer = 0;
let isKept = true; // by the browser's storage, the last time

const anyNumber = () => Math.floor(Math.random() * 2 ** 40);

/** The seat of the one person, if the page plays all the others. @param {string[]} plays */
function learnerIn(plays) {
  const rivals = plays.filter((own) => COACH.RIVALS.some(([name]) => name === own));
  return rivals.length === plays.length - 1 ? plays.indexOf(COACH.PERSON) : -1;
}

/** @param {Match} match */
export const isPractice = (match) => match.learner >= 0;

/** Whether the game takes building and trading now. @param {Standing} now */
export const takesDealings = ({ waiting }) =>
  [Need.THROW, Need.JAIL, Need.END_TURN].includes(waiting.need);

/** @param {Pick<Entry, "act">} entry */
export const isManaging = ({ act }) => act >= Act.BUILD && act <= Act.LIFT;

/** Rivals add their own entries, unless all that they would do here is on the tape already.
 * @param {Omit<Match, "now" | "shown">} match @param {Entry[]} entries @returns {Standing} */
function standing(
  { start, plays, number, learner },
  entries,
  is_settled = true,
  turns = ALL_TURNS,
) {
  const policies = plays.map((own) =>
    Math.max(
      COACH.RIVALS.findIndex(([name]) => name === own),
      0,
    ),
  );
  const people = learner < 0 ? 2 ** plays.length - 1 : 2 ** learner;
  const at_table = learner < 0,
    now = replay(start, entries, { number, policies, people, at_table, is_settled, turns });
  const seats = range(plays.length).filter((seat) => !now.is_out[seat]),
    whole = positionOf(start, now.after);
  const owners = whole.owners.map((owner) => (seats.includes(owner) ? seats.indexOf(owner) : BANK));
  const position = {
    ...whole,
    players: seats.map((seat) => whole.players[seat]),
    turn: Math.max(seats.indexOf(whole.turn), 0),
    bankruptcies: start.game.rules.ends_at_bankruptcy && whole.bankruptcies + sum(now.is_out),
    owners,
    mortgaged: whole.mortgaged.map((is, square) => is && owners[square] !== BANK),
  };
  return { ...now, seats, position };
}

/** @param {Entry[]} entries @param {Standing} now */
const isRefused = (entries, now) => now.fault > 0 || now.next < entries.length;

/** @param {Recorded} record @param {Partial<Kept>} kept @returns {Match} */
function matchOf(record, { number = anyNumber(), ...kept }) {
  const learner = learnerIn(record.plays),
    { entries } = record;
  // Without the taps, each of people's entries is a step to undo.
  const starts = range(entries.length).filter((at) => isFirstOfTap(entries[at], learner));
  const match = {
    ...{ ...record, number, learner, marks: kept.marks ?? starts },
    ...{ hasTutor: kept.hasTutor ?? false, tutored: entries.length, toTutor: 0, remindedUntil: 0 },
  };
  const now = standing(match, entries);
  return { ...match, now, shown: now };
}

/** @param {Entry} entry @param {number} learner */
const isFirstOfTap = ({ act, seat }, learner) =>
  ![Act.GIVE_DEED, Act.GIVE_CASH, Act.GIVE_CARDS].includes(act) &&
  (learner < 0 || (seat === learner && ![Act.DRAW, Act.SPEED_DIE, Act.WIN].includes(act)));

/** Throws a Damage. @param {string} text @param {Partial<Kept>} kept */
function matchIn(text, kept = {}) {
  const { lines, ...record } = readRecord(text),
    match = matchOf(record, kept);
  if (!isRefused(record.entries, match.now)) return match;
  const line = lines[Math.min(match.now.next, lines.length - 1)];
  throw new Damage(line, faultWords(record.start, match.now));
}

/** Show the match as it now stands, and keep it as the browser's latest.
 * @param {Match} match @param {Partial<View>} view */
function keepMatch(match, view = {}) {
  match.entries = match.now.entries;
  state.match = match;
  const { number, marks, hasTutor } = match,
    kept = { text: recordText(match), number, marks, hasTutor, round: match.now.position.round };
  const others = loadMatches().filter(
      (other) => other.number !== number && other.text !== kept.text,
    ),
    wasKept = isKept;
  isKept = saveMatches([kept, ...others].slice(0, MOST_MATCHES));
  const { seats, waiting } = match.shown,
    seat = seats.indexOf(isPractice(match) ? match.learner : waiting.seat);
  // An open dialog stays with the player that was chosen in it.
  const chosen = seat < 0 || state.sheet ? {} : { seat };
  const lost = "This browser will not keep the game. Save its record before you leave the page.";
  look(
    { ...NO_TRADE, isHinted: false, bid: -1, ...chosen, ...view },
    wasKept && !isKept ? lost : "",
  );
}

/** @param {Match} match */
function openMatch(match) {
  state.sheet = null;
  keepMatch(match, { tab: "Board", isMoving: false });
}

/** @param {Position} position @param {string[]} plays @param {boolean} deals @param {boolean} hasTutor */
export function startMatch(position, plays, deals, hasTutor) {
  const number = anyNumber(),
    start = deals
      ? positionOf(position, ask("DEAL", position, { match: { number } }).after)
      : position;
  openMatch(matchOf({ start, plays, entries: [] }, { number, hasTutor }));
}

/** Open a record's text, or say what is wrong with it.
 * @param {string} name @param {string} text @param {Partial<Kept>} kept */
export function openRecord(name, text, kept = {}) {
  try {
    openMatch(matchIn(text, kept));
  } catch (error) {
    if (!(error instanceof Damage)) throw error;
    say(`${name}, ${error.message}`);
  }
}

/** Carry on with the game that the browser has open, if this page can play it. */
export function resumeMatch() {
  const [kept] = loadMatches(true);
  clearTimeout(pacer);
  try {
    state.match = kept ? matchIn(kept.text, kept) : null;
  } catch (error) {
    if (!(error instanceof Damage)) throw error;
    state.match = null;
  }
}

/** Take up what another tab has saved. Returns whether there was anything. */
export function catchUpWithMatch() {
  if (!state.match || !matchesHaveMovedOn()) return false;
  resumeMatch();
  state.sheet = null;
  look({ tab: "Board" }, "The game has moved on in another tab, and this is how it stands now.");
  return true;
}

/** It stays among the games that the Play screen lists. */
export function putAside() {
  clearTimeout(pacer);
  state.match = state.sheet = null;
  markMatchOpen(false);
}

/** Add what one tap says. Returns whether the engine took it. @param {Entry[]} added */
export function tell(...added) {
  const { match } = state;
  if (!match || catchUpWithMatch()) return false;
  const before = match.now,
    entries = [...match.entries, ...added],
    // The rivals do not break in on someone who is building before a throw.
    isSettled = added.every(isManaging) && [Need.THROW, Need.JAIL].includes(before.waiting.need);
  const now = standing(match, entries, isSettled);
  const fault = isRefused(entries, now) ? faultWords(match.start, now) : unwritable(now.entries);
  if (fault) return (say(capital(fault)), false);
  match.marks.push(match.entries.length);
  match.now = match.shown = now;
  if (match.hasTutor && !added.every(isManaging)) match.toTutor = now.entries.length;
  if (isPractice(match) && now.turns > before.turns) pace(match, before.turns, PACE.first);
  keepMatch(match);
  return true;
}

/** It moves up when a rival goes out. @param {Match} match */
const learnersSeat = ({ shown, learner }) =>
  shown.seats.includes(learner) ? { seat: shown.seats.indexOf(learner) } : {};

/** Show the rivals' turns one by one, once any tutor has had its say.
 * @param {Match} match @param {number} turns that are over @param {number} wait */
function pace(match, turns, wait) {
  clearTimeout(pacer);
  const isLast = turns >= match.now.turns;
  match.shown = isLast ? match.now : standing(match, match.now.entries, true, turns);
  const goOn = () => {
    if (state.match !== match || match.shown === match.now) return;
    if (match.toTutor) pacer = setTimeout(goOn, PACE.first);
    else pace(match, turns + 1, PACE.turn);
    look(learnersSeat(match), state.notice);
  };
  if (!isLast) pacer = setTimeout(goOn, wait);
}

/** @param {Match} match */
export function hurry(match) {
  clearTimeout(pacer);
  match.shown = match.now;
  look(learnersSeat(match));
}

/** Go back to before this entry. @param {Match} match @param {number} count */
export function takeBack(match, count) {
  clearTimeout(pacer);
  match.marks = match.marks.filter((mark) => mark < count);
  match.now = match.shown = standing(match, match.entries.slice(0, count));
  match.toTutor = match.remindedUntil = 0;
  match.tutored = Math.min(match.tutored, count);
  keepMatch(match);
}

/** @param {Match} match */
export function undoTap(match) {
  if (catchUpWithMatch()) return;
  const mark = match.marks.at(-1);
  if (mark === undefined) say("This is the start of the game. Save has the way out of it.");
  else takeBack(match, mark);
}

/** @param {Match} match */
export function switchTutor(match) {
  Object.assign(match, { hasTutor: !match.hasTutor, tutored: match.entries.length, toTutor: 0 });
  keepMatch(match);
}
