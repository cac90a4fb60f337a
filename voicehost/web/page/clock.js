// Counts down between the host's messages, each of which sets it right.

import { byId, isNew } from "./dom.js";

const HURRY_SECONDS = 5;
const TICK_MS = 100;

let ticking;

export function setClock(state) {
  const element = byId("clock");
  clearInterval(ticking);
  if (isNew("clock", !state)) element.hidden = !state; // the type must be fitted to the room that is left
  if (!state) return;
  const deadline = performance.now() + state.left * 1000;
  const tick = () => {
    const seconds = Math.ceil(state.running ? Math.max(0, deadline - performance.now()) / 1000 : state.left);
    if (element.textContent !== `${seconds}`) element.textContent = seconds;
    element.classList.toggle("hurry", seconds <= HURRY_SECONDS);
  };
  if (state.running) ticking = setInterval(tick, TICK_MS);
  tick();
}
