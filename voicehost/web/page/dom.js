// Makes elements. Words enter the page only as text nodes, never as markup.

export const byId = (id) => document.getElementById(id);
export const figure = (number) => number.toLocaleString("en-GB");
export const unseen = (text) => make("span", "unseen", text);
export const label = (text) => make("b", "", `${text} `);
export const classes = (flags) => Object.keys(flags).filter((name) => flags[name]).join(" ");
export const button = (text, onclick, more) => make("button", { type: "button", onclick, ...more }, text);

// `traits` are its class, or else any of its properties.
export function make(tag, traits, ...children) {
  const element = Object.assign(document.createElement(tag), typeof traits === "string" ? { className: traits } : traits);
  element.append(...children.filter(Boolean));
  return element;
}

const drawn = new Map();
let changed = false;

// Whether `data` is news to this part of the page.
export function isNew(id, data) {
  if (JSON.stringify(drawn.get(id)) === JSON.stringify(data)) return false;
  drawn.set(id, data);
  return (changed = true);
}

// Rebuilds a part only when its data changes, so that animations finish and screen readers keep their place.
// `build` also gets the data it last drew, and returns the children: none hides the part.
export function part(id, data, build) {
  const before = drawn.get(id);
  if (!isNew(id, data)) return false;
  const element = byId(id);
  element.replaceChildren(...build(data, before, element).filter(Boolean));
  // A live region must stay in the page to be announced.
  element.hidden = !element.hasChildNodes() && element.getAttribute("role") !== "status";
  return true;
}

export function ifChanged(then) {
  if (changed) then();
  changed = false;
}
