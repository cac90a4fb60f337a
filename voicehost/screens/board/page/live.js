// Keeps the page in step with the game, through reloads and restarts. It only ever listens.

import { draw } from "./draw.js";
import { fitText } from "./fit.js";

const RETRY_MS = 1000;

let picture = null;

function connect() {
  const socket = new WebSocket(`ws://${location.host}/live`);
  socket.onmessage = ({ data }) => {
    picture = JSON.parse(data);
    draw(picture);
  };
  socket.onclose = () => {
    // The board stays up, so that the winner is still there after the game has exited.
    if (picture) draw({ ...picture, turn: null, clock: null, heard: "", levels: [], away: true });
    setTimeout(connect, RETRY_MS);
  };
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
addEventListener("resize", fitText);
connect();
