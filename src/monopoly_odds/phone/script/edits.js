// The changes that taps make. Each alters a draft, which the engine then checks.

import { BANK, MAX_PLAYERS, TOKENS, hasJackpot, jailOf, range } from "./data.js";
import { faultIn } from "./faults.js";

const USUAL_PLAYERS = 4;

/** @param {Position} position @returns {Position} */
export function copy(position) {
  return {
    ...position,
    players: position.players.map((player) => ({ ...player })),
    owners: [...position.owners],
    levels: [...position.levels],
    mortgaged: [...position.mortgaged],
  };
}

/** @param {Game} game @param {Player[]} [same] those to seat again @returns {Position} */
export function newGame(game, same) {
  /** @type {Position} */
  const draft = {
    game,
    players: same?.map(({ name, color }) => newPlayer(game, name, color)) ?? [],
    turn: 0,
    jackpot: game.rules.jackpot_seed,
    round: 1,
    bankruptcies: 0,
    owners: game.squares.map(() => BANK),
    levels: game.squares.map(() => 0),
    mortgaged: game.squares.map(() => false),
  };
  while (!same && draft.players.length < USUAL_PLAYERS) addPlayer(draft);
  return draft;
}

/** @param {Game} game @param {string} name @param {number} color @returns {Player} */
function newPlayer(game, name, color) {
  const cash = game.rules.opening_cash;
  return {
    name,
    color,
    cash,
    square: 0,
    jailed: 0,
    cards: 0,
    passed_go: !game.rules.buy_after_lap,
  };
}

/** @param {Position} draft */
export function addPlayer({ game, players }) {
  const name = TOKENS.find((token) => players.every((player) => player.name !== token));
  const color = range(MAX_PLAYERS).find((free) => players.every((each) => each.color !== free));
  players.push(newPlayer(game, name ?? "", color ?? 0));
}

/**
 * The buildings go back to the bank, as in a bankruptcy.
 * @param {Position} draft @param {number} seat @param {number} heir a seat, or the bank
 */
export function removePlayer(draft, seat, heir) {
  draft.owners.forEach((owner, square) => {
    if (owner !== seat) return;
    draft.levels[square] = 0;
    giveDeed(draft, square, heir);
  });
  if (heir !== BANK) draft.players[heir].cards += draft.players[seat].cards;
  reseat(
    draft,
    range(draft.players.length).filter((other) => other !== seat),
  );
}

/** @param {Position} draft @param {number[]} order the present seats, in their new order */
export function reseat(draft, order) {
  const next = order.includes(draft.turn) ? draft.turn : (draft.turn + 1) % draft.players.length;
  draft.turn = order.indexOf(next);
  draft.players = order.map((seat) => draft.players[seat]);
  draft.owners = draft.owners.map((owner) => (owner === BANK ? BANK : order.indexOf(owner)));
}

/** @param {Position} draft @param {number} square @param {number} owner a seat, or the bank */
export function giveDeed(draft, square, owner) {
  draft.owners[square] = owner;
  if (owner === BANK) draft.mortgaged[square] = false;
  else if (draft.game.rules.buy_after_lap) draft.players[owner].passed_go = true;
}

/**
 * The rest of the set follows as far as it must for the buildings to stay even, or all the way.
 * @param {Position} draft @param {Deed} street @param {number} level @param {boolean} onEach
 */
export function setLevel({ game, levels }, street, level, onEach) {
  const others = game.sets[street.group].squares;
  const leeway = onEach ? 0 : 1;
  for (const square of others) {
    levels[square] = Math.min(Math.max(levels[square], level - leeway), level + leeway);
  }
  levels[street.square] = level;
}

/** @param {Position} draft @param {number} seat @param {number} square */
export function moveToken({ game, players }, seat, square) {
  const isSent = game.squares[square].kind === "go_to_jail";
  players[seat].square = isSent ? jailOf(game) : square;
  players[seat].jailed = Number(isSent);
}

/** @param {Position} position */
export const isUntouched = ({ game, players, owners }) =>
  owners.every((owner) => owner === BANK) &&
  players.every(({ cash, square }) => cash === game.rules.opening_cash && square === 0);

/** The same position under other rules, less what those do not count.
 * @param {Position} position @param {Game} game @returns {Position} */
export function underGame(position, game) {
  const { rules } = game;
  if (isUntouched(position)) return { ...newGame(game, position.players), turn: position.turn };
  return {
    ...position,
    game,
    jackpot: hasJackpot(game) ? Math.max(position.jackpot, rules.jackpot_seed) : 0,
    round: rules.round_limit ? position.round : 1,
    bankruptcies: rules.ends_at_bankruptcy ? position.bankruptcies : 0,
  };
}

/** The same position in another edition, or null if it cannot stand there.
 * @param {Position} position @param {Game} game */
export function carriedOver(position, game) {
  const moved = underGame(position, game);
  const isAlike =
    game.squares.length === position.owners.length &&
    game.rules.hotel === position.game.rules.hotel;
  return isUntouched(position) || (isAlike && !faultIn(moved)) ? moved : null;
}
