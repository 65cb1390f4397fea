// The buttons and fields that the screens share.

import { BANK, JACKPOT } from "./data.js";
import { h } from "./dom.js";
import { showSheet, state } from "./state.js";
import { initialOf } from "./words.js";

/** @param {Content} label @param {() => unknown} onclick @param {string} kind such as `.main` */
export const button = (label, onclick, kind = "") => h(`button${kind}`, { onclick }, label);

/**
 * @param {Content} label @param {boolean} isOn @param {() => unknown} onclick
 * @param {string} kind @param {Tag["props"]} props
 */
export const toggle = (label, isOn, onclick, kind = "", props = {}) =>
  h(`button${kind}`, { ...props, "aria-pressed": String(isOn), onclick }, label);

/** @param {string} legend @param {Content[]} buttons */
export const choices = (legend, ...buttons) =>
  h("fieldset", {}, h("legend", {}, legend), h("div.choices", {}, buttons));

/** The style that gives an element a player's colour. @param {number} seat */
export const colorOf = (seat, players = state.position.players) =>
  `--player: var(--p${players[seat].color})`;

/** A player's initial in its colour. @param {number} seat @param {string} kind */
export function badge(seat, kind = "", players = state.position.players) {
  // In a game under way it stays the same when others go out.
  const all = state.match?.start.players ?? players,
    initial = initialOf(
      all,
      all.findIndex(({ name }) => name === players[seat].name),
    );
  return h(`span.badge${kind}`, {
    style: colorOf(seat, players),
    "aria-hidden": "true",
    "data-initial": initial,
  });
}

/** @param {Player[]} players @param {number} seat or the bank, or the jackpot @returns {Content} */
export const playerTag = (players, seat) =>
  ({ [BANK]: "Bank", [JACKPOT]: "Jackpot" })[seat] ?? [
    badge(seat, "", players),
    h("bdi", {}, players[seat].name),
  ];

/** For one of those still in the game. @param {number} seat */
export const nameTag = (seat) => playerTag(state.position.players, seat);

/** The style that gives an element the colour of a deed's set. @param {Deed} deed */
export function stripeOf(deed) {
  const { color, name } = state.position.game.sets[deed.group];
  if (color) return `--set: ${color}`;
  const word = name.replace(/[^a-z]/gi, "");
  return `--set: ${CSS.supports("color", word) ? word : `hsl(${137 * deed.group} 55% 55%)`}`;
}

/** @param {Deed} deed @param {boolean} isOn @param {() => unknown} onclick */
export function deedToggle(deed, isOn, onclick, remark = "") {
  const { game, mortgaged } = state.position;
  const label = [
    game.squares[deed.square].name,
    mortgaged[deed.square] && h("small", {}, " mortgaged"),
    remark !== "" && h("b", {}, remark),
  ];
  return toggle(label, isOn, onclick, ".deed", { style: stripeOf(deed) });
}

/** Set by set, in order from Go. @param {(deed: Deed) => boolean} isWanted */
export function deedsWhere(isWanted) {
  const { deeds, sets } = state.position.game;
  /** @param {Deed} deed */
  const start = ({ group }) => sets[group].squares[0] + (sets[group].is_street ? 0 : 1e6);
  return deeds.filter(isWanted).sort((one, other) => start(one) - start(other));
}

/** @param {string} label @param {Content} field @param {string} kind */
export const labelled = (label, field, kind = "") =>
  h(`label.field${kind}`, {}, h("span", {}, label), field);

/** @param {Content} title @param {string} leave the label of the button that closes the dialog */
export const sheetTitle = (title, leave = "Close") =>
  h(
    "div.heading",
    {},
    h("h2", { id: "sheet-title" }, title),
    button(leave, () => showSheet(null)),
  );

/**
 * @param {string} label @param {string[]} options @param {number} chosen
 * @param {(index: number) => void} onChosen
 */
export function menu(label, options, chosen, onChosen) {
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = (event) => onChosen(event.target.selectedIndex);
  const items = options.map((option, value) => h("option", { value }, option));
  return h("select", { "aria-label": label, value: chosen, onchange }, items);
}

/** @param {Content[]} headings @param {Content[][]} rows each starts with its own heading */
export function figures(headings, rows) {
  /** @param {Content[]} cells */
  const row = ([first, ...rest]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, first),
      rest.map((cell) => h("td", {}, cell)),
    );
  const head = h(
    "tr",
    {},
    headings.map((heading) => h("th", { scope: "col" }, heading)),
  );
  return h("table", {}, h("thead", {}, head), h("tbody", {}, rows.map(row)));
}

/** @param {Content[]} text */
export const hint = (...text) => h("p.faint", {}, text);
