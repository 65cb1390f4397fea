// How the screens ask the engine: `ask` for what takes no time, and `think` for what takes games.

import { GIVEN, Task, bytesOf } from "./data.js";
import { startEngine } from "./engine.js";

const MOST_KEPT = 100; // answers

/** @type {Awaited<ReturnType<typeof startEngine>>} */
let engine;
/** @type {Worker} */
let worker;
/** @type {Map<string, Thought>} */
const thoughts = new Map();
/** @type {Job[]} */
let wanted = [];
let sent = "";
/** Gives one job to a worker of its own. @type {(job: Job, onFound: (found: any) => void) => Worker} */
let hire;
/** @type {{key: string, workers: Worker[], charted: Book[], graded: Book[]} | undefined} */
let review;

/** @param {() => void} onAnswer @param {() => void} onFailure */
export async function startAsking(onAnswer, onFailure) {
  const address = URL.createObjectURL(new Blob([GIVEN.worker], { type: "text/javascript" }));
  const newWorker = () =>
    Object.assign(new Worker(address), { onerror: onFailure, onmessageerror: onFailure });
  worker = newWorker();
  worker.onmessage = ({ data: { key, ...thought } }) => {
    if (thought.step <= (thoughts.get(key)?.step ?? 0)) return;
    thoughts.delete(key);
    thoughts.set(key, thought);
    if (thoughts.size > MOST_KEPT) thoughts.delete([...thoughts.keys()][0]);
    onAnswer();
  };
  const packed = new Response(bytesOf(GIVEN.parcel)).body;
  const parcel = await new Response(
    packed?.pipeThrough(new DecompressionStream("deflate")),
  ).arrayBuffer();
  const module = await WebAssembly.compile(new Uint8Array(parcel, ...GIVEN.engine.code));
  worker.postMessage({ shared: GIVEN.engine, module, parcel });
  hire = (job, onFound) => {
    const own = newWorker();
    own.onmessage = ({ data }) => {
      onFound(data.found);
      if (data.step === job.steps.length) own.terminate();
      onAnswer();
    };
    own.postMessage({ shared: GIVEN.engine, module, parcel });
    own.postMessage([job]);
    return own;
  };
  engine = await startEngine(GIVEN.engine, module, parcel);
}

/** Names and colours are left out, so that a new one starts no new games.
 * @param {string} task @param {Position} position @param {Partial<Asked>} about
 * @returns {Question} */
function questionOf(task, { game, players, ...rest }, about) {
  const position = {
    ...rest,
    seats: players.length,
    players: players.map(({ name, color, ...figures }) => figures),
  };
  const house = game.house.flatMap(({ patch }) => (patch ? [patch] : []));
  return { record: game.record, house, asked: { ...about, task: Task[task], position } };
}

/** @param {string} task @param {Position} position @param {Partial<Asked>} about */
export const ask = (task, position, about = {}) =>
  /** @type {Found} */ (engine(questionOf(task, position, about)));

/**
 * The best answer so far. While screens go on asking, the worker goes on improving it.
 * @param {string} task @param {Position} position @param {Partial<Asked>} about
 * @returns {Answer | undefined}
 */
export const think = (task, position, about = {}) =>
  thinkOf(questionOf(task, position, about), position.game.steps[task]);

/** @param {Question} question @param {Step[]} steps @returns {Answer | undefined} */
function thinkOf(question, steps) {
  const key = JSON.stringify(question),
    thought = thoughts.get(key);
  wanted.push({ key, question, steps, step: thought?.step ?? 0 });
  return thought && { ...thought, isDone: thought.step === steps.length };
}

/** @param {string} task @param {Position} start @param {Entry[]} entries
 * @param {Partial<AskedMatch>} match @returns {Question} */
const questionOfRecord = (task, start, entries, match, seat = 0) => ({
  ...questionOf(task, start, { seat, match: { ...match, count: entries.length } }),
  entries,
});

/** @param {Position} start @param {Entry[]} entries @param {Partial<AskedMatch>} match
 * @returns {Omit<Standing, "seats" | "position">} */
export const replay = (start, entries, match) =>
  engine(questionOfRecord("REPLAY", start, entries, match));

/** @param {string} task @param {Position} start @param {Entry[]} entries @param {number} seat
 * @param {Partial<AskedMatch>} match @returns {Book | undefined} */
export function thinkOfRecord(task, start, entries, seat, match) {
  const question = questionOfRecord(task, start, entries, { graded: 2 ** seat, ...match }, seat);
  return /** @type {any} */ (thinkOf(question, start.game.steps[task])?.found);
}

/** As much of a record's review as is ready: a book for the start, and one for each turn. One worker
 * follows the chances, and another grades the decisions.
 * @param {Position} start @param {Entry[]} entries */
export function reviewOf(start, entries) {
  /** @param {number} graded */
  const question = (graded) => questionOfRecord("OPEN_BOOK", start, entries, { graded, since: 0 });
  const key = JSON.stringify(question(0));
  if (review?.key !== key) {
    review?.workers.forEach((own) => own.terminate());
    const steps = [{}, ...entries.map(() => ({ task: Task.REVIEW_TURN }))];
    /** @param {number} graded @param {Book[]} books */
    const lane = (graded, books) =>
      hire({ key: "", question: question(graded), steps, step: 0 }, (book) => books.push(book));
    const [charted, graded] = /** @type {Book[][]} */ ([[], []]);
    review = {
      key,
      charted,
      graded,
      workers: [lane(0, charted), lane(2 ** start.players.length - 1, graded)],
    };
  }
  const reached = [review.charted, review.graded].map((books) => books.at(-1)?.stop ?? 0);
  return { ...review, share: Math.min(...reached) / entries.length };
}

/** Called after each drawing. A page that nobody sees plays no games. */
export function sendQuestions() {
  const jobs = document.hidden ? [] : wanted,
    keys = jobs.map((job) => job.key).join();
  if (keys !== sent) worker.postMessage(jobs);
  [sent, wanted] = [keys, []];
}

/** One of the engine's positions, with this one's game, names and colours.
 * @param {Position} position @param {Laid} laid @returns {Position} */
export function positionOf({ game, players }, laid) {
  const size = game.squares.length;
  return {
    game,
    players: players.map((player, seat) => ({ ...player, ...laid.players[seat] })),
    turn: laid.turn,
    jackpot: laid.jackpot,
    round: laid.round,
    bankruptcies: laid.bankruptcies,
    owners: laid.owners.slice(0, size),
    levels: laid.levels.slice(0, size),
    mortgaged: laid.mortgaged.slice(0, size).map(Boolean),
  };
}
