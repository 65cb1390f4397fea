// The constants and editions that the build has put into the page.

/** @type {{engine: Shared, coach: Coach, editions: Edition[], parcel: string, worker: string}} */
export const GIVEN = JSON.parse(document.getElementById("data")?.textContent ?? "");

export const { BANK, JACKPOT, NONE, MAX_PLAYERS, TOKENS, TRUCE, PLAYED_OUT } = GIVEN.engine;
export const { Task, Flaw, Verdict, Act, Need, Event: Happened, Fault } = GIVEN.engine;
export const COACH = GIVEN.coach;

/** Each with its own rules. @type {Game[]} */
export const EDITIONS = GIVEN.editions.map((edition) => ({ ...edition, house: [] }));

/** @param {Game} game */
export const editionOf = (game) => EDITIONS.filter((own) => own.scenario === game.scenario)[0];

/** @param {Game} game @param {Setting[]} house those that differ from the scenario's own
 * @returns {Game} */
export function underRules(game, house) {
  const own = editionOf(game);
  return { ...own, house, rules: Object.assign({ ...own.rules }, ...house.map((h) => h.rules)) };
}

/** By their names in a config. @param {Game} game @returns {Setting["rules"]} */
export const houseRules = (game) => Object.assign({}, ...game.house.map((each) => each.rules));

/** @param {string} text in base 64 */
export function bytesOf(text) {
  const letters = atob(text),
    bytes = new Uint8Array(letters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
  return bytes;
}

/** @param {Game} game @param {number} square */
export const deedAt = (game, square) => game.deeds.find((deed) => deed.square === square);

/** @param {Game} game @returns {number} -1 on a board without one */
export const jailOf = (game) => game.squares.findIndex((square) => square.kind === "jail");

/** Whether it matters who has passed Go. @param {Game} game */
export const countsLaps = ({ rules }) => rules.speed_die || rules.buy_after_lap;

/** @param {Game} game */
export const hasJackpot = ({ rules }) => rules.free_parking === "jackpot";

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** @param {number} count @returns {number[]} from 0 up to, but without, `count` */
export const range = (count) => [...Array(count).keys()];
