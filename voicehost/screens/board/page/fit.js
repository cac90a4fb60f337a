// On a television, type starts very large, and shrinks only in a box that it would overflow.

import { byId } from "./dom.js";

const STEP = 0.95;
const SMALLEST = 0.15;
const WHOLE_WORDS_REM = 0.9; // any smaller, and it is kinder to break a long word
const SMALLEST_WITH_EARLIER_LINES = 0.8;

const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
const pixels = (element) => parseFloat(getComputedStyle(element).fontSize);

// All are changed and then all are measured, so that the page is laid out once a step.
function shrink(boxes, smallest) {
  const tiny = WHOLE_WORDS_REM * pixels(document.documentElement);
  let tight = boxes;
  for (let scale = 1; tight.length && scale > smallest; scale *= STEP) {
    for (const box of tight) box.style.setProperty("--fit", scale);
    const small = tight.map((box) => pixels(box) < tiny);
    tight.forEach((box, index) => (box.style.overflowWrap = small[index] ? "anywhere" : "normal"));
    tight = tight.filter(overflows);
  }
}

export function unfitText() {
  for (const box of document.querySelectorAll(".fit")) box.style.cssText = "";
  for (const line of byId("captions").children) line.classList.remove("crowded-out");
}

export function fitText() {
  unfitText();
  const captions = byId("captions");
  for (const earlier of [...captions.children].slice(0, -1)) {
    shrink([captions], SMALLEST_WITH_EARLIER_LINES);
    earlier.classList.toggle("crowded-out", overflows(captions));
  }
  shrink([...document.querySelectorAll(".fit")], SMALLEST);
}
