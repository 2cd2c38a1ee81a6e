// Whether someone is at the page. Their asks are renewed while they are, and left to expire once
// they are not. Fetching has to stop then too, since it would bring the labeler back.

const SIGNS_OF_LIFE = ["keydown", "pointerdown", "pointermove", "click", "wheel", "timeupdate"];
const CHECK_MS = 250;
// Shares of the project's timeout. The page gives up first, so that no poll follows the expiry.
const RENEW_AFTER = 1 / 3;
const REST_AFTER = 0.9;

export class Presence {
  #post;
  #on;
  #resting = false;
  #activeAt = Date.now();
  #renewedAt = 0;
  #holdingSince = null;

  /** `on` has `ask()`, which gives the ask on show, and `rest()`. */
  constructor(post, on, signal) {
    [this.#post, this.#on] = [post, on];
    for (const sign of SIGNS_OF_LIFE) {
      addEventListener(sign, () => this.#noteLife(), { capture: true, passive: true, signal });
    }
    const timer = setInterval(() => this.#renewIfDue(), CHECK_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** Worked out on each use, since timers stand still in a hidden tab or a sleeping machine. */
  isResting() {
    const ask = this.#on.ask();
    // Someone who waits for work has nothing to do, so that time does not count against them.
    this.#holdingSince = ask ? (this.#holdingSince ?? Date.now()) : null;
    const quietSince = Math.max(this.#activeAt, this.#holdingSince);
    if (ask && !this.#resting && passed(quietSince, REST_AFTER, ask)) {
      this.#resting = true;
      this.#on.rest();
    }
    return this.#resting;
  }

  resume() {
    this.#resting = false;
    this.#renewedAt = 0;
  }

  /** A vote or a skip starts the service's clock anew, as a renewal does. */
  noteRenewed() {
    this.#renewedAt = Date.now();
  }

  #noteLife() {
    // The first key after a long sleep must not pass the old asks off as fresh.
    this.isResting();
    this.#activeAt = Date.now();
  }

  #renewIfDue() {
    const ask = !this.isResting() && this.#on.ask();
    if (ask && this.#activeAt > this.#renewedAt && passed(this.#renewedAt, RENEW_AFTER, ask)) {
      this.noteRenewed();
      // The next one is due well before the asks expire.
      this.#post("asks/renew").catch(() => {});
    }
  }
}

function passed(since, share, ask) {
  return Date.now() - since > share * ask.timeout_seconds * 1000;
}
