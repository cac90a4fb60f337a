// The line to the host. It answers pings, by which presses are timed, and comes back after any break.

const RETRY_MS = 1000;
const DEAD_MS = 5000; // without a ping: a phone that has slept may hold a socket that leads nowhere
const REFUSED = 4001;
const REPLACED = 4002;

export class Line {
  #socket = null;
  #timer;
  #unsent = null; // an answer that was given during a break

  // `host` has `hello`, `message`, `refused`, `replaced` and `lost`.
  constructor(host) {
    this.host = host;
  }

  open() {
    this.close();
    const socket = (this.#socket = new WebSocket(`ws://${location.host}/live`));
    this.#openAfter(DEAD_MS);
    socket.onopen = () => {
      const unsent = this.#unsent;
      this.#unsent = null;
      for (const message of [this.host.hello(), unsent]) if (message) this.send(message);
    };
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      clearTimeout(this.#timer);
      if ("ping" in message) this.send({ pong: message.ping, at: performance.now() });
      else this.host.message(message);
      if ("ping" in message || "seat" in message) this.#openAfter(DEAD_MS);
    };
    socket.onclose = ({ code, reason }) => {
      this.close();
      if (code === REFUSED) return this.host.refused(reason);
      if (code === REPLACED) return this.host.replaced(reason);
      this.host.lost();
      this.#openAfter(RETRY_MS);
    };
  }

  close() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
    else if ("choose" in message || "type" in message) this.#unsent = message;
  }

  #openAfter(milliseconds) {
    this.#timer = setTimeout(() => {
      this.host.lost();
      this.open();
    }, milliseconds);
  }
}
