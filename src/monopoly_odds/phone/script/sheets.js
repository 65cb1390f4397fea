// The dialogs for the jail, for one deed and for one player.

import { ask } from "./asking.js";
import { button, choices, hint, labelled, menu, nameTag, sheetTitle, toggle } from "./controls.js";
import { BANK, jailOf, range } from "./data.js";
import { giveDeed, removePlayer, reseat, setLevel } from "./edits.js";
import { tidyName } from "./faults.js";
import { textField } from "./fields.js";
import { NO_TRADE, change, state } from "./state.js";
import { buildingsAt, money } from "./words.js";

export function jailSheet() {
  const { game, players } = state.position,
    { seat } = state.view;
  /** @param {string} label @param {number} jailed */
  const place = (label, jailed) =>
    button(label, () =>
      change((draft) => Object.assign(draft.players[seat], { square: jailOf(game), jailed }), {
        view: { isMoving: false },
        closes: true,
      }),
    );
  return [
    sheetTitle(game.squares[jailOf(game)].name),
    choices(`${players[seat].name} is`, place("In jail", 1), place("Just visiting", 0)),
  ];
}

/** Each choice closes it. @param {Deed} deed */
export function deedSheet(deed) {
  const { position } = state,
    { game, players, owners, levels, mortgaged } = position;
  const { square } = deed,
    owner = owners[square],
    set = game.sets[deed.group];
  const members = set.squares;
  const isWhole = members.every((other) => owners[other] === owner);
  /** @param {(draft: Position) => unknown} edit */
  const doing = (edit) => () => change(edit, { closes: true });
  /** @param {string} legend @param {boolean} onEach */
  const building = (legend, onEach) =>
    choices(
      legend,
      range(set.top + 1).map((level) => {
        const isSo = (onEach ? members : [square]).every((other) => levels[other] === level);
        const label = level === set.top ? "Hotel" : String(level);
        const build = doing((draft) => setLevel(draft, deed, level, onEach));
        return toggle(label, isSo, build, "", {
          "aria-label": level ? buildingsAt(game, level) : "0 houses",
        });
      }),
    );
  const rent = money(game, ask("SURVEY", position).rents[square]);
  const isDice = game.squares[square].kind === "utility" && !mortgaged[square];
  return [
    sheetTitle(game.squares[square].name),
    hint(`Price ${money(game, deed.price)}. Rent now ${rent}${isDice ? " times the dice" : ""}.`),
    choices(
      "Owner",
      [...range(players.length), BANK].map((seat) =>
        toggle(
          nameTag(seat),
          seat === owner,
          doing((draft) => giveDeed(draft, square, seat)),
        ),
      ),
    ),
    set.top > 0 &&
      isWhole && [
        building(`Houses on each ${set.name} street`, true),
        building("Houses on this street", false),
      ],
    set.top > 0 && !isWhole && hint(`Houses need the whole ${set.name} set in one hand.`),
    choices(
      "Mortgage",
      [false, true].map((is) =>
        toggle(
          is ? "Mortgaged" : "None",
          is === mortgaged[square],
          doing((draft) => (draft.mortgaged[square] = is)),
        ),
      ),
    ),
  ];
}

export function playerSheet() {
  const {
      position: { players },
      view: { seat },
    } = state,
    player = players[seat];
  /** @param {Partial<Player>} values */
  const set = (values, field = "") =>
    change((draft) => Object.assign(draft.players[seat], values), { field });
  const others = range(players.length).filter((other) => other !== seat);
  /** @param {number} to */
  const sitAt = (to) => {
    const order = [...others.slice(0, to), seat, ...others.slice(to)];
    change((draft) => reseat(draft, order), { view: { ...NO_TRADE, seat: to } });
  };
  return [
    sheetTitle(nameTag(seat)),
    labelled(
      "Name",
      textField("Name", player.name, (typed) => set({ name: tidyName(typed) }, "name")),
    ),
    tokenAndCards(player, set, (cards) => set({ cards })),
    choices(
      "Place in the order of play",
      range(players.length).map((to) => toggle(String(to + 1), to === seat, () => sitAt(to))),
    ),
    players.length > 2 &&
      choices(
        "Leave the game, and hand any deeds to",
        [BANK, ...others].map((heir) => button(nameTag(heir), () => leave(seat, heir))),
      ),
  ];
}

/** @param {Player} player @param {(place: {square: number, jailed: number}) => unknown} moveTo
 * @param {(cards: number) => unknown} hold */
export function tokenAndCards({ square, jailed, cards }, moveTo, hold) {
  const { game } = state.position,
    places = placesOn(game),
    place = places.findIndex((each) => each.square === square && each.jailed === jailed);
  const choose = (/** @type {number} */ index) =>
    moveTo({ square: places[index].square, jailed: places[index].jailed });
  const counts = range(game.rules.jail_cards + 1).map((count) =>
    toggle(String(count), count === cards, () => hold(count)),
  );
  return [
    labelled(
      "Token",
      menu(
        "Token",
        places.map((each) => each.name),
        place,
        choose,
      ),
    ),
    game.rules.jail_cards > 0 && choices("Cards that get one out of jail", counts),
  ];
}

/** Everywhere that a token can be between turns. @param {Game} game */
function placesOn(game) {
  return game.squares.flatMap(({ name, kind }, square) => {
    if (square !== jailOf(game)) return kind === "go_to_jail" ? [] : [{ name, square, jailed: 0 }];
    return range(game.rules.max_jail_turns + 1).map((jailed) => ({
      name: jailed ? `In jail, before turn ${jailed}` : "Just visiting",
      square,
      jailed,
    }));
  });
}

/** @param {number} seat @param {number} heir */
function leave(seat, heir) {
  const { game, players } = state.position;
  const notice = [
    `${players[seat].name} has left the game.`,
    heir !== BANK && `Check ${players[heir].name}'s cash.`,
    game.rules.ends_at_bankruptcy > 1 && "If that was a bankruptcy, count it under the board.",
  ]
    .filter(Boolean)
    .join(" ");
  change((draft) => removePlayer(draft, seat, heir), {
    view: { ...NO_TRADE, seat: 0 },
    notice,
    closes: true,
  });
}
