// Chooses between the television's layout, which fills the screen, and the one that reflows and scrolls.
// A layout that fills the screen would undo any zoom, so it gives way as soon as the viewer zooms in.

import { byId } from "./dom.js";
import { fitText, unfitText } from "./fit.js";

const WIDE = matchMedia(
  "(orientation: landscape) and (min-width: 1100px) and (min-height: 600px)," +
    "(orientation: landscape) and (min-width: 960px) and (min-height: 540px) and (pointer: coarse)",
);
const ZOOMED = 1.07; // more than a window's frame adds, and less than one step of zoom

let last = { ratio: devicePixelRatio, width: innerWidth };
let zoom = 1; // since the page was loaded

// Not every browser's outerWidth ignores zoom. In all of them it changes the pixel ratio, and so does a move
// to another screen; but only zoom leaves the window as many real pixels wide as it was.
function isZoomed() {
  const now = { ratio: devicePixelRatio, width: innerWidth };
  const sameWindow = Math.abs((now.ratio * now.width) / (last.ratio * last.width) - 1) < 0.01;
  if (sameWindow) zoom *= now.ratio / last.ratio;
  last = now;
  return Math.max(zoom, outerWidth / innerWidth) > ZOOMED;
}

export function layOut() {
  const television = !isZoomed() && WIDE.matches;
  byId("television").media = television ? "all" : "not all";
  if (television) return fitText();
  unfitText();
  const captions = byId("captions");
  captions.scrollTop = captions.lastElementChild?.offsetTop ?? 0;
}
