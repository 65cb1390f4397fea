// Hints, and the tutor. Both ask the review's own code about the game's record.

import { thinkOfRecord } from "./asking.js";
import { button } from "./controls.js";
import { Act, Need } from "./data.js";
import { h } from "./dom.js";
import { isPractice, takeBack, takesDealings, tell } from "./match.js";
import { look, state } from "./state.js";
import { capital, choiceWords, partyName } from "./telling.js";
import { money } from "./words.js";

/** @param {Position} start @param {Decision} decision */
export function mistakeWords(start, decision) {
  const { chosen, best, offer, loss } = decision;
  return [
    `chose to ${choiceWords(start, decision, chosen, offer)}. It was better to `,
    h("b", {}, choiceWords(start, decision, best)),
    `, by ${(100 * loss).toFixed(1)} points.`,
  ];
}

/** The worst mistake since the tutor last looked, for as long as the learner has not answered.
 * @param {Match} match */
export function consultTutor(match) {
  const { start, entries, learner, tutored, toTutor, remindedUntil } = match;
  if (!toTutor) return null;
  const about = { graded: 2 ** learner, since: tutored, reminded_until: remindedUntil };
  const book = thinkOfRecord("TUTOR", start, entries.slice(0, toTutor), learner, about);
  if (!book) return null;
  const playOn = () =>
    Object.assign(match, {
      tutored: toTutor,
      toTutor: 0,
      remindedUntil: book.reminded_until[learner],
    });
  const [worst] = book.decisions.filter((each) => each.is_mistake).sort((a, b) => b.loss - a.loss);
  if (!worst) return (playOn(), null);
  return h(
    "div.lesson",
    { role: "alert" },
    h("p", {}, h("b", {}, "Tutor: "), "you ", mistakeWords(start, worst)),
    h(
      "div.choices",
      {},
      button("Take it back", () => takeBack(match, worst.at), ".main"),
      button("Play on", () => (playOn(), look())),
    ),
  );
}

/** @param {Match} match */
export function hintBox(match) {
  const { start, entries, now } = match,
    { need } = now.waiting;
  const isAnyones = takesDealings(now) && need !== Need.JAIL && !isPractice(match),
    seat = isAnyones ? now.seats[state.view.seat] : Math.max(now.waiting.seat, 0);
  const hinted = thinkOfRecord("HINT", start, entries, seat, { need })?.hint;
  /** @param {Content[]} content */
  const box = (...content) => h("div.hinted.heading", { role: "status" }, content);
  if (!hinted) return box(h("p", {}, "Thinking…"));
  const who = isPractice(match) ? "Hint" : `Hint for ${partyName(start, seat)}`;
  if (need === Need.AUCTION) {
    const limits = hinted.map(
      (bid) => `${partyName(start, bid.seat)} ${money(start.game, bid.amount)}`,
    );
    return box(h("p", {}, `The most to bid: ${limits.join(", ")}.`));
  }
  if (!hinted.length) return box(h("p", {}, `${who}: there is nothing to build or to offer now.`));
  const words = choiceWords(start, { need: hinted[0].need ?? 0, seat }, hinted);
  // Rivals give their own answers to an offer.
  const own = hinted.filter((e) => e.seat === seat || ![Act.ACCEPT, Act.REFUSE].includes(e.act));
  return box(
    h("p", {}, `${who}: `, h("b", {}, `${capital(words)}.`)),
    button("Do it", () => tell(...(isPractice(match) ? own : hinted))),
  );
}
