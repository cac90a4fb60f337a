// Play never waits for the board, and typed play gives many lines at once. So the page takes them in turn,
// each with the board as it then stood.

const MS_A_WORD = 250;
const SHORTEST_MS = 1500;
const LONGEST_MS = 5000;
const RIGHT_ANSWER_MS = 3000;
const IN_VIEW = 3; // lines

function readingTime(line, view) {
  if (line.speaker === null) return 0; // players know what they said, and it stays above the verdict
  const revealsTheAnswer = view.right !== null && line.before.right === null;
  const least = revealsTheAnswer ? RIGHT_ANSWER_MS : SHORTEST_MS;
  return Math.max(least, Math.min(line.text.split(" ").length * MS_A_WORD, LONGEST_MS));
}

// The number of the last line that may not be lingered over. A voice sets its own pace, and a clock cannot wait.
function overtaken({ levels, clock, replied }) {
  return levels.length || clock?.running ? Infinity : replied;
}

// `show` gets the present picture, but with the `view` and `lines` that are being read, and how many are `unread`.
export class Pacer {
  #show;
  #present;
  #lines = [];
  #queue = [];
  #since; // when the last of the lines appeared
  #timer;

  constructor(show) {
    this.#show = show;
  }

  // Starts at the present. Lines are numbered afresh each time that the program runs.
  join(picture) {
    this.#present = picture;
    this.#lines = picture.lines.slice(-IN_VIEW);
    this.#queue = [];
    this.#since = -Infinity;
    this.#advance();
  }

  follow(picture) {
    const isPublic = (line) => line.number > picture.wiped;
    this.#present = picture;
    this.#lines = this.#lines.filter(isPublic);
    this.#queue = [...this.#queue, ...picture.lines].filter(isPublic);
    this.#advance();
  }

  #advance() {
    clearTimeout(this.#timer);
    while (this.#queue.length && this.#wait() <= 0) {
      this.#lines = [...this.#lines, this.#queue.shift()].slice(-IN_VIEW);
      this.#since = performance.now();
    }
    const [next] = this.#queue;
    if (next) this.#timer = setTimeout(() => this.#advance(), this.#wait());
    const view = next?.before ?? this.#present.view;
    this.#show({ ...this.#present, view, lines: this.#lines, unread: this.#queue.length });
  }

  #wait() {
    const line = this.#lines.at(-1);
    if (!line || line.number <= overtaken(this.#present)) return 0;
    return this.#since + readingTime(line, this.#queue[0].before) - performance.now();
  }
}
