// Getting a seat, and getting it back. `seat.js` draws it.

import { button, byId, part } from "./dom.js";
import { Line } from "./line.js";
import { draw } from "./seat.js";

const STEPS = ["door", "naming", "seat"];

// A tab keeps its own seat. The browser remembers the last one, in case the tab is closed.
let seat = JSON.parse(sessionStorage.getItem("seat"));
let code = new URLSearchParams(location.search).get("code");
let over = false;

const line = new Line({
  hello: () => (seat ? { secret: seat.secret } : { code }),
  message(message) {
    if (message.names) offerNames(message.names);
    if (message.refusal) warn(message.refusal);
    if (message.secret) keep({ secret: message.secret, name: message.name });
    if (message.seat) {
      go("seat");
      over = message.seat.view.winners !== null;
      draw(message.seat, (reply) => line.send(reply));
    }
  },
  refused(reason) {
    // A seat from another evening is no reason to turn down tonight's code.
    const stale = seat && code && byId("seat").hidden;
    seat = null;
    sessionStorage.removeItem("seat");
    if (stale) return line.open();
    go("door", reason);
  },
  replaced(reason) {
    seat = null;
    go(null, reason);
  },
  lost: () => over || warn("I've lost the host. Trying again…"),
});

function warn(text) {
  if (byId("trouble").textContent !== text) byId("trouble").textContent = text;
}

function go(step, trouble = "") {
  const last = JSON.parse(localStorage.getItem("seat"));
  for (const each of STEPS) byId(each).hidden = each !== step;
  if (step !== "seat") document.body.className = "";
  warn(trouble);
  Object.assign(byId("return"), {
    hidden: step === "seat" || !last,
    textContent: `Carry on as ${last?.name}`,
    onclick: () => {
      keep(last);
      line.open();
    },
  });
}

function keep(mine) {
  seat = mine;
  for (const storage of [sessionStorage, localStorage]) storage.setItem("seat", JSON.stringify(mine));
}

function offerNames(names) {
  const arriving = byId("naming").hidden;
  go("naming");
  part("names", names, () => names.map((name) => button(name, () => line.send({ name, plays: true }))));
  if (arriving) byId("naming").querySelector("button, input").focus();
}

byId("door").onsubmit = (event) => {
  event.preventDefault();
  code = byId("code").value.replace(/\D/g, "");
  line.open();
};

byId("newcomer").onsubmit = (event) => {
  event.preventDefault();
  line.send({ name: byId("name").value, plays: event.submitter?.value !== "watches" });
};

if (seat || code) line.open();
else go("door");
