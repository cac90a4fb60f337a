// Lets the result outlast the program, through a reload. Browsers allow a worker only on localhost.

const KEY = "result";

// The files are put by now, since the server may have gone by the time that there is a result.
export async function keepThePage() {
  if (!navigator.serviceWorker) return;
  const files = performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname);
  await (await caches.open("board")).addAll([...new Set(["/", "/icon.svg", ...files])]);
  await navigator.serviceWorker.register("worker.js");
}

// A browser may be set to refuse storage, and the board must work without it.
function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

// Nothing of a game in play is kept, and nor is the code for joining.
export function keepIfResult(picture) {
  if (picture.view.winners === null) return stored((storage) => storage.removeItem(KEY));
  const result = { ...picture, lines: picture.caption ? [picture.caption] : [], invitation: null };
  stored((storage) => storage.setItem(KEY, JSON.stringify(result)));
}

export const keptResult = () => stored((storage) => JSON.parse(storage.getItem(KEY)));
