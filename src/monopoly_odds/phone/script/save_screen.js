// Taking a position elsewhere, bringing one in, and starting again.

import { button, hint, labelled } from "./controls.js";
import { NONE } from "./data.js";
import { h } from "./dom.js";
import { newGame } from "./edits.js";
import { textField } from "./fields.js";
import { positionFile } from "./file.js";
import { encode } from "./link.js";
import { putAside } from "./match.js";
import { recordText } from "./record.js";
import { NO_TRADE, become, look, openLink, say, state } from "./state.js";

export function saveScreen() {
  const { position } = state,
    link = `${location.href.split("#")[0]}#${encode(position)}`;
  const notice = "This is a new game. Undo brings back the last one.";
  const startAgain = () =>
    become(newGame(position.game, position.players), {
      view: { ...NO_TRADE, tab: "Board" },
      notice,
    });
  return [
    h("h2", {}, "Send or save this position"),
    labelled(
      "Link",
      textField("Link", link, () => {}, { readonly: "" }),
    ),
    button("share" in navigator ? "Send the link" : "Copy the link", () => send(link), ".main"),
    hint(
      "The link holds the whole position. If this page is a file on your device, a friend needs ",
      "a copy of the file, and pastes the link here.",
    ),
    labelled(
      "Open a link",
      textField("Open a link", "", (typed) => typed && openLink(typed), {
        placeholder: "Paste it here",
      }),
    ),
    h("h3", {}, "For the full adviser"),
    button("Save a position file", () => download("position.yaml", positionFile(position))),
    hint(
      "On a computer, ",
      h("code", {}, "monopoly-odds advise position.yaml"),
      " also tries each answer against other kinds of player.",
    ),
    h("h3", {}, "Start again"),
    button("New game", startAgain),
  ];
}

/** @param {Match} match */
export function saveMatchScreen(match) {
  const { position } = state;
  /** @param {string} tab */
  const leaveFor = (tab) => (putAside(), look({ ...NO_TRADE, tab }));
  const advise = () => (leaveFor("Board"), become(position, { notice: "The game is under Play." }));
  return [
    h("h2", {}, "Keep this game"),
    hint("This browser keeps its last few games. A record is a file that holds the whole game."),
    button("Save the record", () => download("game.jsonl", recordText(match)), ".main"),
    hint(
      "Play opens one here. On a computer, ",
      h("code", {}, "monopoly-odds review game.jsonl"),
      " reviews it.",
    ),
    h("h3", {}, "Put it aside"),
    hint("You can carry on with it later, from Play."),
    h(
      "div.choices.stacked",
      {},
      button("Start or open another game", () => leaveFor("Play")),
      match.now.winner === NONE && button("Take this position to the adviser", advise),
    ),
  ];
}

/** @param {string} url */
async function send(url) {
  try {
    if (navigator.canShare?.({ url })) return await navigator.share({ url });
    if (navigator.share) return await navigator.share({ text: url }); // a file's address
    await navigator.clipboard.writeText(url);
    say("The link is copied.");
  } catch (error) {
    const wasCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!wasCancelled) say("This browser would not pass the link on. Copy it from the field.");
  }
}

/** @param {string} name @param {string} text */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
