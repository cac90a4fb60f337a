// How to join by phone: large in the lobby, and one line during play.

import { label, make, part } from "./dom.js";

const MOST_NAMED = 16;

// A pixel to a square, which the style sheet enlarges.
function qrCode(rows, address) {
  const canvas = Object.assign(make("canvas", ""), { width: rows.length, height: rows.length });
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", `QR code for ${address}`);
  const pen = canvas.getContext("2d");
  rows.forEach((row, y) =>
    [...row].forEach((square, x) => {
      pen.fillStyle = square === "1" ? "#000" : "#fff";
      pen.fillRect(x, y, 1, 1);
    }),
  );
  return canvas;
}

function poster({ address, code, qr, names }) {
  const line = (className, ...words) => make("p", `${className} fit`, make("span", "", ...words));
  const latest = names.length > MOST_NAMED ? ["…", ...names.slice(-MOST_NAMED)] : names;
  return [
    qrCode(qr, address),
    make("h2", "", "Join on your phone"),
    line("address", address),
    code ? line("code", label("Code"), code) : line("ask", "Ask the host for the code"),
    names.length && line("joined", label(`${names.length} joined`), latest.join(", ")),
  ];
}

function reminder({ address, code }) {
  return [make("span", "", label("Join"), `${address} `, code && label("Code"), code)];
}

export function drawInvitation(invitation, inLobby) {
  part("invitation", inLobby && invitation, (shown) => (shown ? poster(shown) : []));
  part("join", !inLobby && invitation, (shown) => (shown ? reminder(shown) : []));
}
