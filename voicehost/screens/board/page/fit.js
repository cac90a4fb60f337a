// Type starts very large, and shrinks only in a box that it would overflow.

const STEP = 0.92;
const WHOLE_WORDS = 0.45; // any smaller, and it is kinder to break a long word
const SMALLEST = 0.15;

const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

function resize(box, scale) {
  box.style.setProperty("--fit", scale);
  box.style.overflowWrap = scale > WHOLE_WORDS ? "normal" : "anywhere";
}

export function fitText() {
  const boxes = [...document.querySelectorAll(".fit")];
  for (const box of boxes) resize(box, 1);
  let tight = boxes.filter(overflows);
  for (let scale = STEP; tight.length && scale > SMALLEST; scale *= STEP) {
    for (const box of tight) resize(box, scale);
    tight = tight.filter(overflows);
  }
}
