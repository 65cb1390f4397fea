// All that has happened in a game, and who has paid whom.

import { badge, button, figures, hint, playerTag, toggle } from "./controls.js";
import { BANK, range, sum } from "./data.js";
import { h } from "./dom.js";
import { look, state } from "./state.js";
import { byTurn, capital, isPayment, sentence } from "./telling.js";
import { money } from "./words.js";

const TURNS_AT_FIRST = 60;

/** @param {Match} match */
export function historyScreen({ start, now }) {
  const { showsPayments, showsAll } = state.view;
  const turns = byTurn(now.events)
    .map((turn) => ({
      ...turn,
      events: turn.events.filter((event) => !showsPayments || isPayment(event)),
    }))
    .filter((turn) => turn.events.length)
    .reverse();
  /** @param {Turn} turn */
  const told = ({ round, mover, events }) =>
    h(
      "li",
      {},
      h(
        "h3",
        {},
        mover < 0 ? "At the start" : [`Round ${round}: `, playerTag(start.players, mover)],
      ),
      events.map((event) =>
        h("p", {}, `${capital(sentence(start, event, showsPayments ? -1 : mover))}.`),
      ),
    );
  return [
    h("h2", {}, "The game so far, latest first"),
    h(
      "div.choices",
      {},
      toggle("Everything", !showsPayments, () => look({ showsPayments: false })),
      toggle("Who paid whom", showsPayments, () => look({ showsPayments: true })),
    ),
    showsPayments && totals(start, now.events.filter(isPayment)),
    turns.length
      ? h("ol.history", {}, turns.slice(0, showsAll ? undefined : TURNS_AT_FIRST).map(told))
      : hint("Nothing yet."),
    !showsAll &&
      turns.length > TURNS_AT_FIRST &&
      button("Show the earlier turns", () => look({ showsAll: true })),
  ];
}

/** The jackpot counts as the bank. @param {Position} start @param {Logged[]} payments */
function totals({ game, players }, payments) {
  const parties = [...range(players.length), BANK];
  /** @param {number} payer @param {number} payee */
  const paid = (payer, payee) => {
    const own = payments.filter(
      ({ seat, other }) => Math.min(seat, BANK) === payer && Math.min(other, BANK) === payee,
    );
    return payer === payee ? "" : money(game, sum(own.map(({ amount }) => amount)));
  };
  /** @param {number} seat */
  const payee = (seat) =>
    seat === BANK ? "Bank" : [badge(seat, "", players), h("span.unseen", {}, players[seat].name)];
  const rows = parties.map((payer) => [
    playerTag(players, payer),
    ...parties.map((to) => paid(payer, to)),
  ]);
  return [
    hint("Each row has what one party has paid to each of the others."),
    h("div.wide", { tabindex: 0 }, figures(["Payer", ...parties.map(payee)], rows)),
  ];
}
