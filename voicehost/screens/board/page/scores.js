// A card for each team or player.

import { classes, figure, make, part } from "./dom.js";

const OUT = ["out", "walked away"];
const HINTS = { "fifty fifty": "50:50", "ask the audience": "audience", "phone a friend": "friend" };
const ONE_COLUMN = 8; // players
const TWO_COLUMNS = 20;
const LONG_NAME = 18; // characters

function hintsUsed(hints = [], columns) {
  if (!hints.length) return "";
  if (columns > 2 && hints.length > 1) return `used ${hints.length} hints`; // no room to name them
  return `used ${hints.map((hint) => HINTS[hint] ?? hint).join(", ")}`;
}

function cards([{ scores, notes, spent, facing, buzzed, winners }, asked, columns]) {
  return scores.map(([name, score], side) => {
    const note = new Map(notes).get(name);
    const won = winners?.includes(name);
    const [up, first] = winners ? [] : [asked.includes(name), name === buzzed];
    const badge = (won && "Winner") || (up && "To answer") || (first && "Buzzed first");
    const remarks = [badge, note, hintsUsed(new Map(spent).get(name), columns)].filter(Boolean);
    const box = (className, text) => text && make("span", `${className} fit`, make("span", "", text));
    return make(
      "li",
      classes({ lit: won || up || (first && !asked.length), out: !won && OUT.includes(note) }),
      box("name", name),
      box("score", figure(score)),
      box("facing", facing[side] !== name && facing[side]),
      box("note", remarks.join(" · ")),
    );
  });
}

// In a race, `players` are the teams' players, and neither team has the floor.
function askedIn(turn) {
  if (!turn || (turn.kind === "face_off" && !turn.team)) return [];
  return turn.players.length ? turn.players : [turn.team ?? turn.player].filter(Boolean);
}

export function drawScores(view, turn) {
  const { scores, notes, spent, facing, buzzed, winners } = view;
  const teams = scores.length === 2 && !view.ladder.length;
  const columns = 1 + (scores.length > ONE_COLUMN) + (scores.length > TWO_COLUMNS);
  const longNames = scores.some(([name]) => name.length > LONG_NAME);
  document.body.className = classes({ teams, table: !teams, crowd: columns > 1, "long-names": longNames });
  document.body.style.setProperty("--columns", columns);
  part("scores", [{ scores, notes, spent, facing, buzzed, winners }, askedIn(turn), columns], cards);
}
