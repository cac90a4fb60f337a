// The foot of the page: whose turn it is, and the last few lines.

import { byId, isNew, label, make, part } from "./dom.js";

const TURNS = { face_off: "Face-off", play_or_pass: "Play or pass?", steal: "To steal" };
const WAITS = {
  paused: ["Paused", "Say “carry on”"],
  fault: ["Paused", "Something needs attention"],
  phones: ["Waiting for", "phones to join"],
};
const MOST_NAMED = 3;

const pill = (className, lead, words) => [make("span", className, lead && label(lead), words)];

function cue([turn, spoken, away]) {
  if (away) return pill("wait", "", "Waiting for the game…");
  if (!turn) return [];
  const { kind, team, player, players } = turn;
  if (kind in WAITS) return pill("wait", ...WAITS[kind]);
  if (kind === "face_off" && !team) return pill("turn", "Face-off", players.join(" against ") || "Buzz in!");
  if (players.length > MOST_NAMED) return pill("turn", "Waiting for", `${players.length} players`);
  if (players.length > 1) return pill("turn", "Waiting for", new Intl.ListFormat("en-GB").format(players));
  const who = player && team && player !== team ? `${player}, for ${team}` : (player ?? team);
  if (!who) return pill("turn", "", spoken ? "Listening" : "Over to you");
  return pill("turn", TURNS[kind] ?? "Your turn", who);
}

let elements = new Map();

// A line keeps its element, so that a screen reader announces only the new ones.
function captions(lines) {
  if (!isNew("captions", lines.map(({ number, text }) => [number, text]))) return;
  const caption = ({ speaker, text }) => make("p", "", label(speaker ?? "Heard"), speaker ? text : `“${text}”`);
  for (const [line, element] of elements) if (!lines.includes(line)) element.remove();
  elements = new Map(lines.map((line) => [line, elements.get(line) ?? byId("captions").appendChild(caption(line))]));
}

export function drawFoot({ turn, levels, away, lines, unread }) {
  part("cue", [turn, levels.length > 0, away], cue);
  part("unread", unread, () => [unread && `${unread} more ${unread > 1 ? "lines" : "line"}`]);
  captions(lines);
}
