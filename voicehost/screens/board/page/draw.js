// Turns the game's picture into elements. Words enter the page only as text nodes, never as markup.

import { fitText } from "./fit.js";

const CROSSES = 3;
const ONE_COLUMN = 6; // more answers than this go into two columns
const HURRY_SECONDS = 5;
const TICK_MS = 100;
const TURNS = { face_off: "Face-off", play_or_pass: "Play or pass?", steal: "To steal" };

const byId = (id) => document.getElementById(id);
const figure = (number) => number.toLocaleString("en-GB");
const unseen = (text) => make("span", "unseen", text);
const classes = (flags) => Object.keys(flags).filter((name) => flags[name]).join(" ");

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children.filter(Boolean));
  return element;
}

const drawn = new Map();
let moved = false; // whether any text needs fitting again

// Rebuilds a part only when its data changes, so that animations finish and screen readers keep their place.
// `build` also gets the data it last drew, and returns the children: none hides the part.
function part(id, data, build) {
  const before = drawn.get(id);
  if (JSON.stringify(before) === JSON.stringify(data)) return;
  drawn.set(id, data);
  const element = byId(id);
  element.replaceChildren(...build(data, before, element).filter(Boolean));
  // A live region must stay in the page to be announced.
  element.hidden = !element.hasChildNodes() && element.getAttribute("role") !== "status";
  moved = true;
}

function slot({ text, points, top, missed }, index, before) {
  if (text === null) {
    return make("li", "slot blank", make("span", "number", `${index + 1}`), unseen(" not yet revealed"));
  }
  const flips = before?.[index]?.text === null;
  return make(
    "li",
    classes({ slot: true, missed, flips }),
    make("span", "answer fit", make("span", "", text)),
    (top || missed) && make("span", "tag", missed ? "missed" : "top"),
    make("span", "points", points !== null && `${points}`, points !== null && unseen(" points")),
  );
}

function slots(list, before, element) {
  const wide = list.length > ONE_COLUMN;
  element.style.setProperty("--rows", wide ? Math.ceil(list.length / 2) : list.length);
  element.classList.toggle("wide", wide);
  return list.map((each, index) => slot(each, index, before));
}

function columns(list, before) {
  return list.map((column, index) => {
    const answers = make("ol", "slots");
    answers.append(...slots(column.slots, before?.[index]?.slots, answers));
    return make("div", "column", make("h2", "fit", column.player), answers);
  });
}

function crosses([count, wanted], before, element) {
  const marks = (length) => Array.from({ length }, (_, n) => make("span", n < count ? "cross" : "cross unused"));
  element.setAttribute("aria-label", `Crosses: ${count} of ${CROSSES}`);
  byId("flash").replaceChildren(...(before?.[1] && count > before[0] ? marks(count) : []));
  return wanted ? marks(CROSSES) : [];
}

function options([list, right]) {
  return list.map((text, index) =>
    make(
      "li",
      classes({ right: index === right, wrong: right !== null && index !== right }),
      make("span", "letter", String.fromCharCode(65 + index)),
      make("span", "answer fit", make("span", "", text)),
      index === right && make("span", "tick", unseen("Correct")),
    ),
  );
}

function ladder([rungs, safe, stake]) {
  return rungs.map((amount) => {
    const isSafe = safe.includes(amount);
    const rung = make("li", classes({ safe: isSafe, passed: amount < stake }), figure(amount), isSafe && unseen(" safe"));
    if (amount === stake) rung.setAttribute("aria-current", "step");
    return rung;
  });
}

function scores([list, notes, buzzed, up, winners]) {
  return list.map(([name, score]) => {
    const won = winners?.includes(name);
    const badge = (won && "Winner") || (name === up && "To answer") || (name === buzzed && "Buzzed first");
    return make(
      "li",
      classes({ lit: won || name === (up ?? buzzed) }),
      make("span", "name fit", make("span", "", name)),
      make("span", "score fit", figure(score)),
      make("span", "note fit", [badge, new Map(notes).get(name)].filter(Boolean).join(", ")),
    );
  });
}

function winners(names) {
  if (names === null) return [];
  const heading = ["Game over", "The winner", "Joint winners"][Math.min(names.length, 2)];
  return [make("h2", names.length ? "starred" : "", heading), make("p", "fit", make("span", "", names.join(", ") || "Nobody wins"))];
}

// Fills the stage in the lobby, and between rounds. Screen readers have the same words in the heading.
function titleCard(title) {
  return title ? [make("p", "fit", make("span", "", title))] : [];
}

function cue([turn, heard, waiting]) {
  if (waiting) return [make("span", "heard", "Waiting for the game…")];
  if (heard) return [make("span", "heard", make("b", "", "Heard "), `“${heard}”`)];
  if (!turn) return [];
  const { kind, team, player } = turn;
  const who = player && team && player !== team ? `${player}, for ${team}` : (player ?? team);
  if (!who) return [make("span", "turn", kind === "face_off" ? "Face-off: first to speak!" : "Listening")];
  return [make("span", "turn", make("b", "", `${TURNS[kind] ?? "Your turn"} `), who)];
}

function caption(said) {
  return said ? [make("span", "", make("b", "", `${said.speaker} `), said.text)] : [];
}

function levels(list) {
  part("levels", list.length, (length) =>
    Array.from({ length }, (_, index) => make("label", "", unseen("Microphone "), `${index + 1}`, make("meter", ""))),
  );
  byId("levels").querySelectorAll("meter").forEach((meter, index) => (meter.value = list[index]));
}

let ticking;

function clock(state) {
  const deadline = performance.now() + state?.left * 1000;
  const tick = () => {
    const left = state?.running ? Math.max(0, deadline - performance.now()) / 1000 : state?.left;
    part("clock", state && Math.ceil(left), (seconds, _, element) => {
      element.classList.toggle("hurry", seconds <= HURRY_SECONDS);
      return state ? [`${seconds}`] : [];
    });
  };
  clearInterval(ticking);
  if (state?.running) ticking = setInterval(tick, TICK_MS);
  tick();
}

export function draw({ view, turn, heard, away, ...picture }) {
  const over = view.winners !== null;
  const counting = view.slots.length > 0 || view.columns.length > 0;
  const bare = !(counting || over || view.options.length);
  const title = view.title || "voicehost";
  document.body.className = view.scores.length === 2 && !view.ladder.length ? "teams" : "table";
  part("title", [view.title, bare], () => [make("span", bare || !view.title ? "unseen" : "", title)]);
  part("card", bare && title, titleCard);
  part("question", view.question, (question) => [question && make("span", "", question)]);
  part("slots", view.slots, slots);
  part("columns", view.columns, columns);
  part("crosses", [view.crosses, view.slots.length > 0], crosses);
  part("pot", [view.pot, counting], ([pot]) => (counting ? [make("b", "", "Total "), figure(pot)] : []));
  part("options", [view.options, view.right], options);
  part("ladder", [view.ladder, view.protected, view.stake], ladder);
  part("scores", [view.scores, view.notes, view.buzzed, turn?.team ?? turn?.player, view.winners], scores);
  part("winners", view.winners, winners);
  part("cue", [turn, heard, Boolean(away) && !over], cue);
  part("caption", picture.caption, caption);
  levels(picture.levels);
  clock(picture.clock);
  if (moved) fitText();
  moved = false;
}
