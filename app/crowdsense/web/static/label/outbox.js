// Answers on their way to the service. Each stays in browser storage until the service has stored
// or refused it, and is sent as often as that takes: a repeated vote or skip counts once.

import { Refusal, backOff } from "./api.js";
import { inBrowser } from "./storage.js";

// A vote often ends its item, and the service then refuses to undo it. So it waits here first.
const HOLD_MS = 5000;

export class Outbox {
  /** Oldest first, each an `item`, its ask's `round`, a `label`, which is null for a skip, and its `name`. */
  answers;
  failures = 0;
  #key;
  #post;
  #on;
  #signal;
  #held = null;
  #timer;
  #saved = true;
  #sending = false;
  #round = Promise.resolve();
  #retry;
  // These may have arrived, whatever the page has heard back.
  #tried;

  /** `on` has `change()`, `sent(answer)` and `refused(answer, code)`. */
  constructor(account, post, on, signal) {
    [this.#key, this.#post, this.#on, this.#signal] = [`outbox.${account.id}`, post, on, signal];
    this.answers = inBrowser.get(this.#key) ?? [];
    this.#tried = new WeakSet(this.answers);
    signal.addEventListener("abort", () => this.#sendBlind());
    addEventListener("pagehide", () => this.#sendBlind(), { signal });
    // A phone can end a page that is out of sight without any further event.
    document.addEventListener("visibilitychange", () => document.hidden && this.flush(), { signal });
    addEventListener("beforeunload", (event) => this.#atRisk && event.preventDefault(), { signal });
  }

  get #atRisk() {
    return !this.#saved && this.answers.length > 0;
  }

  add(answer) {
    this.#save([...this.answers, answer]);
    this.#hold(answer);
    this.#timer = setTimeout(() => this.flush(), HOLD_MS);
  }

  /** Holds nothing back any longer. */
  flush() {
    this.#hold(null);
  }

  /** Takes an answer out, unless the service may have it. */
  recall(answer) {
    if (this.#tried.has(answer)) return false;
    this.#remove(answer);
    return true;
  }

  /** Sends everything, and resolves once that is done or has failed. */
  async drain() {
    this.flush();
    await this.#round;
  }

  #hold(answer) {
    clearTimeout(this.#timer);
    this.#held = answer;
    if (!this.#sending) this.#round = this.#sendAll();
  }

  /** In order, up to the answer that is held or the first that fails. */
  async #sendAll() {
    this.#retry?.abort();
    this.#sending = true;
    while (this.answers.length && this.answers[0] !== this.#held && !this.#signal.aborted) {
      if (await this.#try(this.answers[0])) continue;
      this.#retryLater();
      break;
    }
    this.#sending = false;
  }

  async #retryLater() {
    const { signal } = (this.#retry = new AbortController());
    await backOff(this.failures, AbortSignal.any([signal, this.#signal]));
    if (!signal.aborted) this.#round = this.#sendAll();
  }

  async #try(answer) {
    const error = await this.#send(answer).then(() => null, (failure) => failure);
    // Another tab may own the stored list by now.
    if (this.#signal.aborted) return false;
    this.failures = error && !(error instanceof Refusal) ? this.failures + 1 : 0;
    if (!this.failures) {
      this.#remove(answer);
      if (error) this.#on.refused(answer, error.code);
      else this.#on.sent(answer);
    }
    this.#on.change();
    return !this.failures;
  }

  #send(answer) {
    this.#tried.add(answer);
    const { item, round, label } = answer;
    const [path, body] = label === null ? ["skips", { item }] : ["votes", { item, round, label }];
    return this.#post(path, body, { keepalive: true });
  }

  /** Nobody is left to hear the outcome, so the answers stay stored for the next visit too. */
  #sendBlind() {
    clearTimeout(this.#timer);
    for (const answer of this.answers) this.#send(answer).catch(() => {});
  }

  #remove(answer) {
    this.#save(this.answers.filter((other) => other !== answer));
  }

  #save(answers) {
    this.answers = answers;
    this.#saved = inBrowser.set(this.#key, answers.length ? answers : null);
  }
}
