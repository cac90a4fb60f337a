// What a player presses, for each sort of offer. `send` takes the message for the host.

import { button, make } from "./dom.js";

const PRESS_EVERY_MS = 200; // one touch can be a pointer event and a click, and children drum
const LONGEST_ANSWER = 100;
const CONFIRMED = ["walk away"];

const letter = (index) => String.fromCharCode(65 + index);

// What was entered and not yet sent outlasts a pause, which anybody may call.
let draft = {};

function draftFor({ kind, question }) {
  if (draft.kind !== kind || draft.question !== question) draft = { kind, question };
  return draft;
}

function buzz({ number, question }, send) {
  let last = -Infinity;
  const press = ({ timeStamp }) => {
    if (timeStamp - last < PRESS_EVERY_MS) return;
    last = timeStamp;
    send({ press: number, at: timeStamp });
  };
  const onkeydown = (event) => [" ", "Enter"].includes(event.key) && !event.repeat && press(event);
  // A finger that was held down from before the tone must not buzz by letting go.
  const onclick = (event) => event.detail === 0 && press(event);
  const buzzer = button(make("b", {}), onclick, { id: "buzzer", onpointerdown: press, onkeydown });
  buzzer.onkeyup = (event) => event.preventDefault();
  buzzer.append(" ", make("span", {}, question));
  return [buzzer];
}

function type(offer, send) {
  const [{ number, kind }, kept] = [offer, draftFor(offer)];
  const input = make("input", { id: "answer", autocomplete: "off", enterKeyHint: "send", maxLength: LONGEST_ANSWER });
  input.value = kept.text ?? "";
  input.oninput = () => (kept.text = input.value);
  input.addEventListener("input", () => send({ typing: number }), { once: true });
  const give = (text) => {
    draft = {};
    send({ type: number, text });
  };
  const onsubmit = (event) => {
    event.preventDefault();
    if (input.value.trim()) give(input.value);
  };
  const pass = kind === "big_points" && button("Pass", () => give("pass")); // anywhere else it is a miss
  const label = make("label", { htmlFor: "answer" }, "Your answer");
  return [make("form", { onsubmit }, label, input, make("button", "first", "Send"), pass)];
}

function choose(offer, send, spent) {
  const { number, lettered, names, ruled_out: ruledOut } = offer;
  const kept = lettered.length ? draftFor(offer) : {};
  const confirm = () => {
    draft = {};
    send({ choose: number, button: kept.chosen });
  };
  const final = button("Final answer", confirm, { className: "first", disabled: true });
  const select = (chosen) => {
    kept.chosen = chosen;
    buttons.forEach((each, index) => each.hasAttribute("aria-pressed") && each.setAttribute("aria-pressed", index === chosen));
    final.textContent = chosen < lettered.length ? "Final answer" : `Yes, ${names[chosen - lettered.length]}`;
    final.disabled = false;
    final.scrollIntoView({ block: "nearest" });
  };
  const buttons = [...lettered, ...names].map((text, index) => {
    const option = index < lettered.length;
    const why = option ? ruledOut.includes(index) && "ruled out" : spent.includes(text) && "used";
    const words = `${option ? `${letter(index)}: ` : ""}${text}${why ? ` (${why})` : ""}`;
    const confirmed = option || (lettered.length && CONFIRMED.includes(text));
    const act = confirmed ? () => select(index) : () => send({ choose: number, button: index });
    const made = button(words, act, { className: option ? "option" : "", disabled: Boolean(why) });
    if (confirmed) made.setAttribute("aria-pressed", false);
    return made;
  });
  if (buttons[kept.chosen]?.disabled === false) select(kept.chosen);
  const others = make("div", "buttons", ...buttons.slice(lettered.length));
  return [...buttons.slice(0, lettered.length), lettered.length && final, others];
}

function vote({ number, lettered }, send) {
  return lettered.map((text, index) =>
    button(`${letter(index)}: ${text}`, () => send({ choose: number, button: index }), { className: "option" }),
  );
}

export const controls = (offer, send, spent) => (offer ? { buzz, type, choose, vote }[offer.how](offer, send, spent) : []);
