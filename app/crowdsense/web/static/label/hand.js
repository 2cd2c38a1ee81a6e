// The asks that the page holds: the one on show, and the next ones, so that they need no round trip.

import { backOff } from "./api.js";

// Under `pull` each is a lease that nobody else can have.
const SIZE = 3;
const LONGEST_WAIT_SECONDS = 20;

export class Hand {
  asks = [];
  /** Why the service has no ask, or null while that is not known. */
  reason = null;
  failures = 0;
  #post;
  #on;
  #wait = 0;
  #round = new AbortController();
  #wake = () => {};
  // The request in flight may have been served before these answers arrived.
  #answered = new Set();

  /**
   * `on` has `change()`, `mayFetch()`, `emptied()` for when the service has taken all asks back,
   * and `unsent()` for the items whose answers are on their way.
   */
  constructor(post, on) {
    [this.#post, this.#on] = [post, on];
  }

  /** Removes the ask on show. */
  take() {
    const ask = this.asks.shift();
    this.#answered.add(ask.item);
    this.#wake();
    return ask;
  }

  putBack(ask) {
    this.asks = [ask, ...this.asks.filter((other) => other.item !== ask.item)];
    this.reason = null;
  }

  /** Keeps so many asks, and asks the service afresh for the rest, or why there are none. */
  refresh(keep) {
    this.asks = this.asks.slice(0, keep);
    this.reason = null;
    this.#wait = 0;
    this.#interrupt();
  }

  async keepFilled(signal) {
    signal.addEventListener("abort", () => this.#interrupt());
    while (!signal.aborted) {
      this.#round = new AbortController();
      if (this.asks.length < SIZE && this.#on.mayFetch()) await this.#fetch(this.#round.signal);
      else await new Promise((resolve) => (this.#wake = resolve));
    }
  }

  #interrupt() {
    this.#round.abort();
    this.#wake();
  }

  async #fetch(signal) {
    const holding = [...this.asks.map((ask) => ask.item), ...this.#on.unsent()];
    const wanted = { limit: SIZE - this.asks.length, holding };
    const [wait, began] = [this.#wait, Date.now()];
    this.#answered.clear();
    const found = await this.#post("asks/batch", wanted, { wait, signal }).catch(() => null);
    if (signal.aborted) return;
    this.failures = found ? 0 : this.failures + 1;
    if (found) this.#receive(found, holding.length === 0);
    // After a failure, a long poll would take its whole wait to show that the service is back.
    else this.#wait = 0;
    this.#on.change();
    // A service that is shutting down holds no poll.
    const cutShort = wait && !found?.asks.length && Date.now() - began < 1000;
    if (!found || cutShort) await backOff(this.failures || 2, signal);
  }

  #receive({ asks, reason, retry_after }, emptyHanded) {
    const known = new Set([...this.#answered, ...this.asks.map((ask) => ask.item)]);
    this.asks.push(...asks.filter((ask) => !known.has(ask.item)));
    // No answer would count any more, so the asks that were fetched ahead are not worth their time.
    const dismissed = reason === "deactivated";
    if (dismissed) {
      this.asks = [];
      this.#on.emptied();
    }
    // While the labeler has work of their own left, the reason is about that work.
    this.reason = dismissed || (emptyHanded && !this.asks.length) ? reason : null;
    // A poll ends early for an ask, but not for another reason. Some reasons change sooner.
    this.#wait = asks.length ? 0 : Math.min(4 * retry_after, LONGEST_WAIT_SECONDS);
  }
}
