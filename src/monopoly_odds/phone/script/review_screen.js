// The review of a game: everyone's chance through it, the worst decisions, and luck against play.

import { reviewOf } from "./asking.js";
import { mistakeWords } from "./coaching.js";
import { figures, hint, playerTag } from "./controls.js";
import { COACH, range, sum } from "./data.js";
import { h } from "./dom.js";
import { byTurn, choiceWords, story } from "./telling.js";
import { counted, roughly, signed } from "./words.js";

const CHART = { width: 360, height: 200, left: 30, right: 22, top: 10, bottom: 34 };

/** @param {Match} match */
export function reviewScreen({ start, entries, now }) {
  const title = h("h2", {}, "Review");
  if (!entries.length) return [title, hint("There is nothing to review yet.")];
  const { charted, graded, share } = reviewOf(start, entries),
    isDone = share === 1;
  const turns = byTurn(now.events).slice(1),
    points = turningPoints(charted);
  /** @param {{turn: number, seat: number}} point */
  const told = ({ turn, seat }) => {
    const [from, to] = [turn - 1, turn].map((own) => roughly(charted[own].chances[seat])),
      log = turns[turn - 1 - (now.turns - turns.length)];
    const [luck, play] = [
        charted[turn].luck[seat] - charted[turn - 1].luck[seat],
        charted[turn].play[seat] - charted[turn - 1].play[seat],
      ],
      cause = luck > play ? "luck" : "play";
    const what = `Round ${charted[turn].round}${log ? `: ${story(start, log)}` : ""}. `;
    return h(
      "li",
      {},
      what,
      h("span.together", {}, playerTag(start.players, seat)),
      ` goes from ${from} to ${to}, mostly by ${cause}.`,
    );
  };
  return h(
    "div.review",
    { "data-step": isDone ? "done" : 0 },
    title,
    !isDone &&
      h(
        "label.field",
        {},
        h("span", {}, "Going through the game"),
        h("progress", { value: share }),
      ),
    charted.length > 0 && chanceChart(start, charted, points, now.position.round),
    points.length > 0 && [h("h3", {}, "Turning points"), h("ol", {}, points.map(told))],
    h("h3", {}, "The worst decisions"),
    range(start.players.length).map((seat) =>
      mistakesOf(
        start,
        seat,
        graded.flatMap((book) => book.decisions),
      ),
    ),
    isDone && luckAndPlay(start, charted),
    hint(
      "A point is 1% of the chance of winning. Each decision is set against another choice, with ",
      "experts playing on from both. Only a clear loss of a point or more is called a mistake.",
    ),
  );
}

/** The turns that added most to someone's chance, in order. @param {Book[]} charted */
function turningPoints(charted) {
  const rises = range(Math.max(charted.length - 1, 0)).map((before) => {
    const own = charted[before + 1].chances.map(
        (chance, seat) => chance - charted[before].chances[seat],
      ),
      rise = Math.max(...own);
    return { turn: before + 1, seat: own.indexOf(rise), rise };
  });
  return rises
    .filter(({ rise }) => rise >= COACH.TURNING_POINT)
    .sort((one, other) => other.rise - one.rise)
    .slice(0, COACH.MOST_SHOWN)
    .sort((one, other) => one.turn - other.turn);
}

/** @param {Position} start @param {Book[]} charted @param {{turn: number, seat: number}[]} points
 * @param {number} last the round in which the game stands */
function chanceChart({ players, round, turn }, charted, points, last) {
  const { width, height, left, right, top, bottom } = CHART,
    span = Math.max(last + 1 - round, 1);
  const times = charted.map((book, n) => book.round + (n ? book.mover + 1 : turn) / players.length);
  const x = (/** @type {number} */ time) =>
      (left + ((time - round) / span) * (width - left - right)).toFixed(1),
    y = (/** @type {number} */ chance) => (top + (1 - chance) * (height - top - bottom)).toFixed(1);
  const step = [1, 2, 5, 10, 20, 50, 100, 200, 500].find((own) => span / own <= 7) ?? span,
    rounds = range(span + 1)
      .map((n) => round + n)
      .filter((own) => own % step === 0);
  /** @param {Player} player @param {number} seat */
  const line = ({ color }, seat) =>
    h("polyline", {
      style: `--player: var(--p${color})`,
      points: charted.map(({ chances }, n) => `${x(times[n])},${y(chances[seat])}`).join(" "),
    });
  const marks = points.flatMap(({ turn: n, seat }, place) => {
    const cx = x(times[n]),
      cy = y(charted[n].chances[seat]);
    return [h("circle", { cx, cy, r: 7 }), h("text.mark", { x: cx, y: cy }, String(place + 1))];
  });
  return [
    h(
      "svg.chart",
      {
        viewBox: `0 0 ${width} ${height}`,
        role: "img",
        "aria-label": "Each player's chance of winning, by round",
      },
      [0, 0.25, 0.5, 0.75, 1].map((chance) => [
        h("line", { x1: left, x2: width - right, y1: y(chance), y2: y(chance) }),
        h("text.side", { x: left - 3, y: y(chance) }, `${100 * chance}%`),
      ]),
      rounds.map((own) => h("text", { x: x(own), y: height - bottom + 11 }, String(own))),
      h("text", { x: width / 2, y: height - 7 }, "Round"),
      players.map(line),
      marks,
    ),
    h(
      "p.key",
      {},
      range(players.length).map((seat) => h("span", {}, playerTag(players, seat))),
    ),
  ];
}

/** A mistake that was made again and again is listed once.
 * @param {Position} start @param {number} seat @param {Decision[]} decisions */
function mistakesOf(start, seat, decisions) {
  const own = decisions.filter((each) => each.seat === seat),
    mistakes = own.filter((each) => each.is_mistake).sort((one, other) => other.loss - one.loss);
  const said = mistakes.map((each) =>
    [each.chosen, each.best].map((it) => choiceWords(start, each, it, each.offer)).join(),
  );
  const worst = mistakes.filter((_, n) => said.indexOf(said[n]) === n).slice(0, COACH.MOST_SHOWN),
    lost = (100 * sum(own.map(({ loss }) => loss))).toFixed(1);
  return h(
    "div.mistakes",
    {},
    h(
      "p",
      {},
      playerTag(start.players, seat),
      ` made ${counted(mistakes.length, "mistake")} in ${counted(own.length, "decision")}, and gave up ${lost} points in all.`,
    ),
    h(
      "ul",
      {},
      worst.map((each) => h("li", {}, `Round ${each.round}: `, mistakeWords(start, each))),
    ),
  );
}

/** @param {Position} start @param {Book[]} charted */
function luckAndPlay({ players }, charted) {
  const [first, last] = [charted[0], charted[charted.length - 1]];
  const points = (/** @type {number} */ chance) => Math.abs(100 * chance).toFixed(1);
  const rows = range(players.length).map((seat) => [
    playerTag(players, seat),
    ...[points(first.chances[seat]), signed(last.luck[seat])],
    ...[signed(last.play[seat]), points(last.chances[seat])],
  ]);
  return [
    h("h3", {}, "Luck and play, in points"),
    figures(["Chance", "Start", "Luck", "Play", "End"], rows),
    hint("Luck is the dice and the cards. Play counts the rivals' decisions as well as one's own."),
  ];
}
