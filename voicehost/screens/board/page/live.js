// Keeps the page in step with the game, through reloads and restarts. It only ever listens.

import { drawFoot } from "./captions.js";
import { setClock } from "./clock.js";
import { draw } from "./draw.js";
import { layOut } from "./layout.js";
import { Pacer } from "./pace.js";
import { keepIfResult, keepThePage, keptResult } from "./result.js";

const RETRY_MS = 1000;
const GONE = { turn: null, clock: null, levels: [], invitation: null };

const pacer = new Pacer(draw);
let picture = null;

function connect() {
  const socket = new WebSocket(`ws://${location.host}/live`);
  let joined = false;
  socket.onmessage = ({ data }) => {
    picture = JSON.parse(data);
    setClock(picture.clock);
    if (joined) pacer.follow(picture);
    else pacer.join(picture);
    joined = true;
    keepIfResult(picture);
  };
  socket.onclose = () => {
    carryOnAlone();
    setTimeout(connect, RETRY_MS);
  };
}

// The board stays up and its last lines play out, so that the winner is there after the game has exited.
function carryOnAlone() {
  setClock(null);
  if (picture) pacer.follow({ ...picture, ...GONE, lines: [], away: picture.view.winners === null });
  else if (keptResult()) pacer.join({ ...keptResult(), ...GONE });
  else drawFoot({ ...GONE, lines: [], away: true });
}

function offerHighContrast() {
  const button = document.getElementById("contrast");
  const choose = (high) => {
    document.documentElement.classList.toggle("high-contrast", high);
    button.setAttribute("aria-pressed", high);
  };
  // The choice is kept in the address, where it outlives a reload and can be bookmarked.
  const chosen = new URLSearchParams(location.search).get("contrast");
  choose(chosen ? chosen === "high" : matchMedia("(prefers-contrast: more)").matches);
  button.onclick = () => {
    const high = button.getAttribute("aria-pressed") === "false";
    history.replaceState(null, "", `?contrast=${high ? "high" : "normal"}`);
    choose(high);
  };
}

offerHighContrast();
layOut();
addEventListener("resize", layOut);
addEventListener("load", () => keepThePage().catch(console.warn));
connect();
