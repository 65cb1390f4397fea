// The browser's storage, which every tab shares: the game, and the steps to undo.

const GAME_KEY = "monopoly-odds position";
const PAST_KEY = "monopoly-odds past";

/** What this tab last read or wrote. @type {string | null} */
let known = null;

const MATCHES_KEY = "monopoly-odds games";
const OPEN_KEY = "monopoly-odds game is open";
/** The same for the games that were followed or played. @type {string | null} */
let knownMatches = null;

/** A browser may refuse storage and history, and the page still works without.
 * @template T @param {() => T} action */
export function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

/** Whether another tab has saved since this one last looked. */
export const isBehind = () => attempt(() => localStorage.getItem(GAME_KEY) !== known) ?? false;

/** @returns {string[]} encoded positions, the present one last */
export function loadSaved() {
  known = attempt(() => localStorage.getItem(GAME_KEY));
  const past = attempt(() => localStorage.getItem(PAST_KEY))?.split(" ") ?? [];
  return [...past, known ?? ""].filter(Boolean);
}

/** @param {string} code @param {string[]} past */
export function save(code, past) {
  attempt(() => localStorage.setItem(PAST_KEY, past.join(" ")));
  attempt(() => {
    localStorage.setItem(GAME_KEY, code);
    known = code;
  });
}

export const matchesHaveMovedOn = () =>
  attempt(() => localStorage.getItem(MATCHES_KEY) !== knownMatches) ?? false;

/** @param {boolean} onlyIfOpen @returns {Kept[]} the latest first */
export function loadMatches(onlyIfOpen = false) {
  knownMatches = attempt(() => localStorage.getItem(MATCHES_KEY));
  if (onlyIfOpen && !attempt(() => localStorage.getItem(OPEN_KEY))) return [];
  return attempt(() => JSON.parse(knownMatches ?? "[]")) ?? [];
}

/** @param {boolean} isOpen whether the latest is to open with the page */
export const markMatchOpen = (isOpen) =>
  attempt(() => localStorage.setItem(OPEN_KEY, isOpen ? "yes" : ""));

/** @param {Kept[]} matches @returns {boolean} whether the browser took them */
export function saveMatches(matches) {
  markMatchOpen(true);
  const text = JSON.stringify(matches);
  return attempt(() => (localStorage.setItem(MATCHES_KEY, text), (knownMatches = text))) !== null;
}
