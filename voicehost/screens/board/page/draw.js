// Turns the game's picture into elements.

import { drawFoot } from "./captions.js";
import { byId, classes, figure, ifChanged, label, make, part, unseen } from "./dom.js";
import { drawInvitation } from "./invitation.js";
import { layOut } from "./layout.js";
import { drawScores } from "./scores.js";

const CROSSES = 3;
const ONE_COLUMN = 6; // more answers than this go into two columns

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

function winners([names, reason]) {
  if (names === null) return [];
  const heading = ["Game over", "The winner", "Joint winners"][Math.min(names.length, 2)];
  return [
    make("h2", names.length ? "starred" : "", heading),
    make("p", "names fit", make("span", "", names.join(", ") || "Nobody wins")),
    reason && make("p", "reason fit", make("span", "", reason)),
  ];
}

// Fills the stage in the lobby, and between rounds. Screen readers have the same words in the heading.
function titleCard(title) {
  return title ? [make("p", "fit", make("span", "", title))] : [];
}

function levels(list) {
  part("levels", list.length, (length) =>
    Array.from({ length }, (_, index) => make("label", "", unseen("Microphone "), `${index + 1}`, make("meter", ""))),
  );
  byId("levels").querySelectorAll("meter").forEach((meter, index) => (meter.value = list[index]));
}

export function draw(picture) {
  const over = picture.view.winners !== null;
  // The result has the stage to itself, though sudden death ends with its card still in play.
  const view = over ? { ...picture.view, question: "", rule: "", slots: [], columns: [], options: [] } : picture.view;
  const counting = !view.rule && (view.slots.length > 0 || view.columns.length > 0);
  const bare = !(over || view.slots.length || view.columns.length || view.options.length);
  const inviting = bare && !view.title && !view.scores.length && picture.invitation !== null;
  const title = view.title || "voicehost";
  part("title", [view.title, bare], () => [make("span", bare || !view.title ? "unseen" : "", title)]);
  part("card", bare && !inviting && title, titleCard);
  part("question", view.question, (question) => [question && make("span", "", question)]);
  part("slots", view.slots, slots);
  part("columns", view.columns, columns);
  part("rule", view.rule, (rule) => [rule]);
  part("crosses", [view.crosses, counting && view.slots.length > 0], crosses);
  part("pot", [view.pot, counting], ([pot]) => (counting ? [label("Total"), figure(pot)] : []));
  part("options", [view.options, view.right], options);
  part("ladder", [view.ladder, view.protected, view.stake], ladder);
  part("winners", [view.winners, view.reason], winners);
  drawScores(view, picture.turn);
  drawInvitation(picture.invitation, inviting);
  drawFoot(picture);
  levels(picture.levels);
  ifChanged(layOut);
}
