// Words enter the page only as text nodes, never as markup.

export const byId = (id) => document.getElementById(id);

export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

export const button = (text, onclick, properties) => make("button", { type: "button", onclick, ...properties }, text);

const drawn = new Map();

// Rebuilds a part only when its data changes, so that a finger or a screen reader keeps its place.
export function part(id, data, build) {
  if (drawn.get(id) === JSON.stringify(data)) return false;
  drawn.set(id, JSON.stringify(data));
  const element = byId(id);
  element.replaceChildren(...build(data).filter(Boolean));
  // A live region must stay in the page to be announced.
  element.hidden = !element.hasChildNodes() && element.getAttribute("role") !== "status";
  return true;
}
