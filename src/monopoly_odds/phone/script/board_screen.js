// The board, with a column for each of its sides, and the rest of how the game stands.

import { badge, button, choices, colorOf, hint, labelled, nameTag } from "./controls.js";
import { stripeOf, toggle } from "./controls.js";
import { BANK, MAX_PLAYERS, countsLaps, deedAt, hasJackpot, jailOf, range } from "./data.js";
import { h } from "./dom.js";
import { addPlayer, giveDeed, moveToken } from "./edits.js";
import { numberField } from "./fields.js";
import { tapInMatch } from "./prompts.js";
import { deedSheet, jailSheet, playerSheet } from "./sheets.js";
import { change, look, say, showSheet, state } from "./state.js";
import { buildingsAt } from "./words.js";

export function boardSection() {
  const {
    position: { game, players },
    view: { seat, isMoving },
  } = state;
  const { name } = players[seat];
  const advice = isMoving
    ? `Tap the square where ${name} stands.`
    : `Tap a free deed to give it to ${name}, or an owned one to change it.`;
  return h(
    "section.board",
    { "aria-label": "Board" },
    !state.match &&
      h(
        "div.tools",
        {},
        hint(advice),
        toggle("Move token", isMoving, () => look({ isMoving: !isMoving })),
        button("Edit player", () => showSheet(playerSheet)),
      ),
    h(
      "div.squares",
      { style: `--rows: ${Math.ceil(game.squares.length / 4)}` },
      range(game.squares.length).map(tile),
    ),
  );
}

/** In a game under way, where the player whose turn it is stands. */
function moversSquare() {
  const shown = state.match?.shown;
  return shown?.after.players[shown.mover].square;
}

/** @param {number} square */
function tile(square) {
  const { game, players, owners, levels, mortgaged } = state.position;
  const deed = deedAt(game, square),
    owner = owners[square],
    level = levels[square];
  const { name } = game.squares[square],
    isOwned = owner !== BANK;
  const tokens = range(players.length).filter((seat) => players[seat].square === square);
  const facts = [
    name,
    isOwned && `owned by ${players[owner].name}`,
    level && buildingsAt(game, level),
    mortgaged[square] && "mortgaged",
    ...tokens.map(
      (seat) => `${players[seat].name} is ${players[seat].jailed ? "in jail" : "here"}`,
    ),
  ];
  const kind = `${deed ? ".title" : ""}${isOwned ? ".owned" : ""}${mortgaged[square] ? ".mortgaged" : ""}${square === moversSquare() ? ".here" : ""}`;
  const props = {
    style: deed && `${stripeOf(deed)}; ${isOwned ? colorOf(owner) : ""}`,
    "aria-label": facts.filter(Boolean).join(", "),
    onclick: () => (state.match ? tapInMatch(state.match, square) : tap(square)),
  };
  const buildings =
    level === game.rules.hotel
      ? h("span.built", {}, h("i.hotel", {}))
      : level > 0 && h("span.built", { "data-count": level }, h("i", {}));
  const marks = tokens.map((seat) =>
    badge(seat, players[seat].jailed ? ".token.jailed" : ".token"),
  );
  return h(
    `button.square${kind}`,
    props,
    h("span.stripe", {}, buildings, h("span.tokens", {}, marks), isOwned && badge(owner)),
    h("span.name", {}, name),
  );
}

/** @param {number} square */
function tap(square) {
  const {
    position: { game, owners },
    view: { seat, isMoving },
  } = state;
  const deed = deedAt(game, square);
  if (isMoving && square === jailOf(game)) showSheet(jailSheet);
  else if (isMoving)
    change((draft) => moveToken(draft, seat, square), { view: { isMoving: false } });
  else if (!deed) say("To put a token there, tap Move token first.");
  else if (owners[square] === BANK) change((draft) => giveDeed(draft, square, seat));
  else showSheet(() => deedSheet(deed));
}

export function boardScreen() {
  const { position } = state,
    {
      game: { rules },
      players,
    } = position;
  /** @param {string} label @param {"jackpot" | "round" | "bankruptcies"} key */
  const count = (label, key) => {
    /** @param {number} value */
    const set = (value) => change((draft) => (draft[key] = value), { field: key });
    return labelled(label, numberField(label, position[key], set));
  };
  /** @param {number} seat */
  const next = (seat) =>
    toggle(nameTag(seat), seat === position.turn, () => change((draft) => (draft.turn = seat)));
  /** @param {number} seat */
  const lap = (seat) =>
    toggle(nameTag(seat), players[seat].passed_go, () =>
      change((draft) => (draft.players[seat].passed_go = !players[seat].passed_go)),
    );
  return [
    h("h2", {}, "The game"),
    choices("Who rolls next", range(players.length).map(next)),
    rules.round_limit > 0 && count(`Round, of ${rules.round_limit}`, "round"),
    rules.ends_at_bankruptcy > 1 && count("Bankruptcies so far", "bankruptcies"),
    countsLaps(position.game) && choices("Who has passed Go", range(players.length).map(lap)),
    hasJackpot(position.game) && count("Jackpot on Free Parking", "jackpot"),
    players.length < MAX_PLAYERS &&
      button("Add a player", () => change(addPlayer, { view: { seat: players.length } })),
    hint(
      "Tap a player at the top to choose them, and type their cash under their name: +200 adds to ",
      "it, and -14 takes away. All advice is for the chosen player. Each column of the board is ",
      "one of its sides. Round marks are tokens, and square ones are owners.",
    ),
  ];
}
