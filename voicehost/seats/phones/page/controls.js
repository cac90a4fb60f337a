// What a player presses, for each sort of offer. `send` takes the message for the host.

import { button, make } from "./dom.js";

const PRESS_EVERY_MS = 200; // one touch can be a pointer event and a click, and children drum
const LONGEST_ANSWER = 100;
const CONFIRMED = ["walk away"];

const letter = (index) => String.fromCharCode(65 + index);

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

function type({ number }, send) {
  const input = make("input", { id: "answer", autocomplete: "off", enterKeyHint: "send", maxLength: LONGEST_ANSWER });
  input.addEventListener("input", () => send({ typing: number }), { once: true });
  const onsubmit = (event) => {
    event.preventDefault();
    if (input.value.trim()) send({ type: number, text: input.value });
  };
  const pass = button("Pass", () => send({ type: number, text: "pass" }));
  const label = make("label", { htmlFor: "answer" }, "Your answer");
  return [make("form", { onsubmit }, label, input, make("button", { className: "first" }, "Send"), pass)];
}

function choose({ number, lettered, names }, send, spent) {
  let chosen;
  const final = button("Final answer", () => send({ choose: number, button: chosen }), { className: "first", disabled: true });
  const select = (index) => (event) => {
    chosen = index;
    for (const each of selectable) each.setAttribute("aria-pressed", each === event.currentTarget);
    final.textContent = index < lettered.length ? "Final answer" : `Yes, ${names[index - lettered.length]}`;
    final.disabled = false;
    final.scrollIntoView({ block: "nearest" });
  };
  const options = lettered.map((text, index) =>
    button(`${letter(index)}: ${text}`, select(index), { className: "option", ariaPressed: false }),
  );
  const others = names.map((name, place) => {
    const index = lettered.length + place;
    if (lettered.length && CONFIRMED.includes(name)) return button(name, select(index), { ariaPressed: false });
    const used = spent.includes(name);
    return button(used ? `${name} (used)` : name, () => send({ choose: number, button: index }), { disabled: used });
  });
  const selectable = [...options, ...others].filter((each) => each.ariaPressed);
  return [...options, lettered.length && final, make("div", { className: "buttons" }, ...others)];
}

function vote({ number, lettered }, send) {
  return lettered.map((text, index) =>
    button(`${letter(index)}: ${text}`, () => send({ choose: number, button: index }), { className: "option" }),
  );
}

export const controls = (offer, send, spent) => (offer ? { buzz, type, choose, vote }[offer.how](offer, send, spent) : []);
