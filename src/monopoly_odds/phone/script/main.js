// The frame of the page: the edition, the players with their chances, and the screens.

import { lookAhead, sendQuestions, startAsking, think } from "./asking.js";
import { bidScreen } from "./bid_screen.js";
import { boardScreen, boardSection } from "./board_screen.js";
import { buildScreen } from "./build_screen.js";
import { button, colorOf, hint, menu, nameTag, toggle } from "./controls.js";
import { EDITIONS, NONE, Need, PLAYED_OUT, editionOf, hasJackpot, houseRules } from "./data.js";
import { h, patch } from "./dom.js";
import { carriedOver, newGame } from "./edits.js";
import { numberField, signKeys } from "./fields.js";
import { guardBack, guardTaps } from "./guards.js";
import { jailScreen } from "./jail_screen.js";
import { withHouseRules } from "./link.js";
import { offersScreen } from "./offers_screen.js";
import { rulesSheet } from "./rules_sheet.js";
import { consultTutor } from "./coaching.js";
import { historyScreen } from "./history_screen.js";
import { catchUpWithMatch, hurry, isPractice, resumeMatch, undoTap } from "./match.js";
import { playScreen } from "./play_screen.js";
import { matchPanel } from "./prompts.js";
import { reviewScreen } from "./review_screen.js";
import { saveMatchScreen, saveScreen } from "./save_screen.js";
import { NO_TRADE, become, catchUp, change, look, resume, say, showSheet } from "./state.js";
import { state, undo } from "./state.js";
import { tradeScreen } from "./trade_screen.js";
import { money, roughly } from "./words.js";

/** @type {Record<string, () => Content>} */
const SCREENS = {
  Board: boardScreen,
  Trade: tradeScreen,
  Offers: offersScreen,
  Bid: bidScreen,
  Build: buildScreen,
  Jail: jailScreen,
  Play: playScreen,
  Save: saveScreen,
};
/** Those of a game that is being followed or played.
 * @type {Record<string, (match: Match, lesson: Content) => Content>} */
const MATCH_SCREENS = {
  Board: matchPanel,
  Trade: (match) => (isOver(match) ? hint("The game is over.") : tradeScreen()),
  Offers: (match) => (isOver(match) ? hint("The game is over.") : offersScreen()),
  History: historyScreen,
  Review: reviewScreen,
  Save: saveMatchScreen,
};
/** @param {Match} match */
const isOver = ({ now }) => now.waiting.need === Need.NOTHING;
const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("sheet"));

/** The last that were known, which stay for the moment that it takes to get new ones.
 * @type {Answer | undefined} */
let shownChances;
let shownSeats = 0;

/** @param {Answer | undefined} answer */
const isPlayedOut = (answer) => answer?.effort.rounds === PLAYED_OUT;

/** @param {Answer | undefined} answer */
function header(answer) {
  const { game } = state.position;
  /** @param {Game} edition */
  const label = ({ board, title }) =>
    EDITIONS.filter((other) => other.board === board).length > 1 ? `${title} · ${board}` : board;
  const reaches = state.position.players.map((_, seat) => {
    const [value, low, high] = answer?.found.chances[seat] ?? [0, 0, 0];
    return Math.max(value - low, high - value);
  });
  const error = isPlayedOut(answer)
    ? `give or take ${(100 * Math.max(...reaches)).toFixed(1)} points`
    : "a first estimate";
  const changed = game.house.length;
  if (state.match) {
    const { round } = state.position,
      { round_limit } = game.rules;
    const pot = hasJackpot(game) ? ` · jackpot ${money(game, state.position.jackpot)}` : "";
    const rounds = round_limit ? `${Math.min(round, round_limit)} of ${round_limit}` : round;
    return h(
      "header",
      {},
      h("h1", {}, `Round ${rounds}${pot}`),
      h("small", {}, "chance of winning, and cash"),
    );
  }
  return h(
    "header",
    {},
    h("h1", {}, "Chance of winning ", h("small", {}, error)),
    menu("Edition", EDITIONS.map(label), EDITIONS.indexOf(editionOf(game)), switchEdition),
    button(changed ? `Rules +${changed}` : "Rules", () => showSheet(rulesSheet)),
  );
}

/** @param {number} index */
function switchEdition(index) {
  const { position } = state,
    game = withHouseRules(EDITIONS[index], houseRules(position.game)) ?? EDITIONS[index],
    same = carriedOver(position, game);
  const notice = same
    ? ""
    : "That edition cannot have this position, so this is a new game. Undo goes back.";
  become(same ?? newGame(game, position.players), { notice });
}

/** @param {Answer | undefined} answer */
function playerCards(answer) {
  const { position, view } = state,
    { game, players } = position;
  const isTyping = document.activeElement?.matches(".player input");
  const { match } = state,
    winner = match ? match.shown.seats.indexOf(match.shown.winner) : NONE;
  // Once a player has gone, the last chances belong to other seats.
  shownChances = answer ?? (players.length === shownSeats ? shownChances : undefined);
  shownSeats = players.length;
  const cards = players.map(({ name, cash }, seat) => {
    const chance =
      winner < 0 ? (shownChances?.found.chances[seat][0] ?? 0) : Number(seat === winner);
    /** @param {number} amount */
    const setCash = (amount) =>
      change((draft) => (draft.players[seat].cash = amount), { field: `cash ${seat}` });
    const face = [
      h("span.who", {}, nameTag(seat)),
      " ",
      h(
        "data",
        { value: chance },
        winner >= 0 ? (chance ? "Wins" : "–") : shownChances ? roughly(chance) : "…",
      ),
    ];
    return h(
      seat === view.seat ? "div.player.chosen" : "div.player",
      { style: `${colorOf(seat)}; --chance: ${chance}` },
      toggle(face, seat === view.seat, () => choose(seat)),
      match
        ? h("p.cash", {}, money(game, cash))
        : h("label", {}, game.currency, numberField(`${name}'s cash`, cash, setCash)),
    );
  });
  return h(
    `section.players${players.length > 4 ? ".many" : ""}${isTyping ? ".typing" : ""}`,
    { "aria-label": "Players", "data-step": answer?.isDone ? "done" : (answer?.step ?? 0) },
    cards,
    signKeys(),
  );
}

/** A trade that is being drawn up stays, if this player is a side of it. @param {number} seat */
function choose(seat) {
  const { view } = state;
  if (seat === view.seat) look();
  else if (state.match && isPractice(state.match))
    look({ ...NO_TRADE, tab: "Trade", partners: [seat] });
  else if (!view.partners.includes(seat)) look({ ...NO_TRADE, seat });
  else look({ seat, partners: [view.seat, ...view.partners] });
}

function tabs() {
  const { match } = state;
  /** @param {string} tab */
  const open = (tab) => (match && hurry(match), look({ tab, isMoving: false, isHinted: false }));
  const steps = match?.marks ?? state.past;
  return h(
    "nav",
    { "aria-label": "Screens" },
    Object.keys(match ? MATCH_SCREENS : SCREENS).map((tab) =>
      h(
        "button",
        { "aria-current": String(tab === state.view.tab), onclick: () => open(tab) },
        tab,
      ),
    ),
    h(
      "button.undo",
      { onclick: match ? () => undoTap(match) : undo, "aria-disabled": String(!steps.length) },
      "Undo",
    ),
  );
}

/** @param {Answer | undefined} answer */
function aboutTheChances(answer) {
  const games = isPlayedOut(answer) && answer?.effort.games.toLocaleString("en");
  return hint(
    games
      ? `The chances come from playing this game to its end ${games} times. They are within the “give or take” 19 times in 20. `
      : "The chances come from looking a few rounds ahead. In a moment the game will have been played to its end many times. ",
    "Everyone is taken to play and trade well from here on.",
  );
}

/** @param {boolean} isShown */
const noticeBar = (isShown) =>
  h(
    "div.notice",
    { role: "alert" },
    isShown && state.notice !== "" && [h("p", {}, state.notice), button("OK", () => say(""))],
  );

function draw() {
  if (!(state.view.tab in (state.match ? MATCH_SCREENS : SCREENS))) state.view.tab = "Board";
  const {
      view: { tab },
      sheet,
      match,
    } = state,
    focused = document.activeElement;
  const shown = app.querySelector("main")?.dataset.tab;
  const lesson = match && consultTutor(match),
    hasEnded = match && match.shown.winner !== NONE;
  const chances = hasEnded
    ? undefined
    : match
      ? lookAhead(state.position)
      : think("CHANCES", state.position);
  app.classList.toggle("match", match !== null);
  patch(app, [
    header(chances),
    playerCards(chances),
    tabs(),
    h(
      "main",
      { "data-tab": tab },
      boardSection(),
      h(
        "section.screen",
        { "aria-label": `${tab} screen`, tabindex: -1 },
        match
          ? MATCH_SCREENS[tab](match, lesson)
          : [SCREENS[tab](), h("div.about", {}, aboutTheChances(chances))],
      ),
      noticeBar(!sheet),
    ),
  ]);
  sendQuestions();
  if (shown && shown !== tab) scrollTo(0, 0);
  if (!sheet) dialog.close();
  patch(dialog, sheet && h("div", {}, sheet(), noticeBar(true)));
  if (sheet && !dialog.open) dialog.showModal();
  // Someone at the keyboard carries on from the screen when the button just pressed has gone.
  if (!focused?.isConnected && document.activeElement === document.body) {
    /** @type {HTMLElement} */ (app.querySelector(".screen")).focus({ preventScroll: true });
  }
}

async function startPage() {
  const failed = "Something went wrong in working out the advice. Reload the page to go on.";
  await startAsking(draw, () => say(failed));
  dialog.onclose = () => state.sheet && !dialog.open && showSheet(null);
  dialog.addEventListener("click", (event) => event.target === dialog && showSheet(null));
  const follow = () => catchUpWithMatch() || catchUp();
  guardTaps();
  guardBack();
  for (const event of ["storage", "pageshow"]) addEventListener(event, follow);
  document.addEventListener("visibilitychange", () => follow() || draw());
  state.draw = draw;
  resumeMatch();
  resume();
}

const tooOld = /** @type {HTMLElement} */ (document.getElementById("too-old"));
if (tooOld.hidden) {
  startPage().catch((error) => {
    tooOld.hidden = false;
    throw error;
  });
}
