// Draws a seat: whose turn it is, what to press, the captions, and the board in plain lines.

import { setClock } from "./clock.js";
import { controls } from "./controls.js";
import { button, byId, figure, make, part } from "./dom.js";

const MY_TURN = { buzz: "Face-off", type: "Your turn", choose: "Your turn", vote: "You're the audience" };
const COMMANDS = { undo: "Undo", challenge: "Challenge", pause: "Pause", "add a player": "Join this game" };
const SELDOM = { help: "Help", rules: "Rules", "more time": "More time", "play along": "Play along when out" };
const BUZZ_MS = 200;
const SETTLE_MS = 350;

const row = (left, right) => make("li", {}, make("span", {}, left), " ", make("span", {}, right));

function whoseTurn({ offer, turn, view }) {
  if (view.winners) return view.winners.length ? `Winner: ${view.winners.join(", ")}` : "Nobody wins";
  if (["paused", "fault"].includes(turn?.kind)) return "Paused";
  if (offer) return offer.kind === "phones" ? "You're in. Is everybody?" : MY_TURN[offer.how];
  const names = turn?.players.length ? turn.players : [turn?.player ?? turn?.team].filter(Boolean);
  return names.length ? `Waiting for ${names.length > 3 ? `${names.length} players` : names.join(", ")}` : "";
}

function standing({ side, name, view }) {
  const score = new Map(view.scores).get(side);
  if (score === undefined) return view.scores.length && !side ? "In the audience" : "";
  return [side !== name && side, figure(score), new Map(view.notes).get(side)].filter(Boolean).join(", ");
}

function board(view) {
  const slot = ({ text, points }, index) => row(`${index + 1}. ${text ?? "Hidden"}`, points !== null && `${points}`);
  const options = view.right === null ? [] : [row("Right answer", view.options[view.right])];
  const columns = view.columns.flatMap(({ player, slots }) => [row(player), ...slots.map(slot)]);
  const crosses = view.slots.length > 0 && row(`Crosses: ${view.crosses} of 3`, `Total ${view.pot}`);
  const foot = view.rule ? row(view.rule) : crosses;
  return [view.title && row(view.title), ...options, ...view.slots.map(slot), ...columns, foot, view.reason && row(view.reason)];
}

function scores([list, notes]) {
  return list.map(([name, score]) => row([name, new Map(notes).get(name)].filter(Boolean).join(", "), figure(score)));
}

// Only new lines are added, or a screen reader would read them all again.
function captions(lines) {
  const log = byId("captions");
  const wanted = new Map(lines.map((line) => [`${line.number} ${line.text}`, line]));
  for (const shown of [...log.children]) if (!wanted.delete(shown.dataset.line)) shown.remove();
  for (const [key, { speaker, text }] of wanted) {
    const name = speaker !== "host" && make("b", {}, `${speaker ?? "Heard"}: `);
    log.appendChild(make("p", {}, name, text)).dataset.line = key;
  }
  return wanted.size > 0;
}

let alerted;

// A buzzer vibrates at the tone, for a player who cannot hear it.
function callAttention({ offer, open }) {
  if (!offer || offer.how === "vote" || (offer.how === "buzz" && !open) || alerted === offer.number) return;
  alerted = offer.number;
  navigator.vibrate?.(BUZZ_MS);
}

export function draw(seat, send) {
  const { offer, view } = seat;
  const spent = view.spent[0]?.[1] ?? [];
  const question = offer?.question ?? view.question;
  const secrets = [...(offer?.secrets ?? []), seat.notice].filter(Boolean);
  const commands = seat.commands.filter((name) => name !== "challenge" || !view.ladder.length);
  document.body.className = offer ? (offer.how === "buzz" ? "mine buzzing" : "mine") : "";
  part("who", seat.name, (name) => [name]);
  part("standing", standing(seat), (text) => [text]);
  part("turn", whoseTurn(seat), (text) => [text]);
  part("last", view.right === null && seat.last_answer, (text) => [text && `The last answer was ${text}.`]);
  part("question", question, (text) => [text]);
  part("private", secrets, () => secrets.map((text) => make("p", {}, text)));
  for (const [id, labels] of Object.entries({ commands: COMMANDS, seldom: SELDOM })) {
    const these = commands.filter((name) => name in labels);
    part(id, these, () => these.map((command) => button(labels[command], () => send({ command }))));
  }
  part("slots", view, board);
  part("scores", [view.scores, view.notes], scores);
  setClock(seat.clock);
  const offered = part("controls", [offer, spent], () => controls(offer, send, spent));
  if (captions(seat.lines) || offered) byId("captions").scrollTop = byId("captions").scrollHeight;
  if (offer?.how === "buzz") {
    byId("buzzer").className = seat.open ? "first" : "";
    byId("buzzer").firstChild.textContent = seat.open ? "Buzz!" : "Wait for the tone";
  }
  if (offered) {
    byId("seat").className = "settling";
    setTimeout(() => (byId("seat").className = ""), SETTLE_MS);
  }
  if (offered && offer) {
    scrollTo(0, 0);
    (byId("buzzer") ?? byId("answer") ?? (question ? byId("question") : byId("controls").querySelector("button"))).focus();
  }
  callAttention(seat);
}

// Off at first, or a blind player would hear the host twice, and so would the microphones.
byId("announce").onchange = ({ target }) => (byId("captions").ariaLive = target.checked ? "polite" : "off");
