// A labeler at work: ties their asks, their answers and the screen together.

import { poster } from "./api.js";
import { Hand } from "./hand.js";
import { listenForKeys } from "./keys.js";
import { Outbox } from "./outbox.js";
import { Presence } from "./presence.js";
import { $, announce, setNotice, setText, showView } from "./screen.js";
import { Stage } from "./stage.js";
import * as wording from "./wording.js";

const UNDO_STEPS = 20;
// A quick labeler's next answer would clear a notice before they had read it.
const TROUBLE_MS = 8000;

export class Desk {
  #signal;
  #post;
  #stage;
  #hand;
  #outbox;
  #presence;
  // What can be undone, each an ask and its answer, oldest first.
  #history = [];
  #count = 0;
  #undoing = false;
  #leaving = false;
  #troubleAt = 0;

  /** Works until `signal` is aborted. */
  constructor(account, onRevoked, signal) {
    this.#signal = signal;
    const post = (this.#post = poster(account, () => signal.aborted || onRevoked()));
    const change = () => this.#render();
    const sent = () => this.#onSent();
    const refused = (answer, code) => this.#onRefused(answer, code);
    const unsent = () => this.#outbox.answers.map((answer) => answer.item);
    const mayFetch = () => !this.#leaving && !this.#presence.isResting();
    const emptied = () => this.#outbox.flush();
    const ask = () => this.#hand.asks[0];
    this.#stage = new Stage(account, (label, name) => this.#answer(label, name), signal);
    this.#outbox = new Outbox(account, post, { change, sent, refused }, signal);
    this.#hand = new Hand(post, { change, unsent, mayFetch, emptied });
    this.#presence = new Presence(post, { ask, rest: () => this.#refresh() }, signal);

    const onClick = (id, act) => $(id).addEventListener("click", act, { signal });
    onClick("skip", () => this.#answer(null));
    onClick("undo", () => this.#undo());
    onClick("resume", () => this.#resume());
    onClick("dismiss", () => this.#dismiss());
    listenForKeys(signal);
    for (const event of ["online", "offline"]) addEventListener(event, change, { signal });
    addEventListener("pagehide", () => this.#letGo(), { signal });

    showView("desk", account.project);
    setText("project", account.project);
    setText("labeler", account.labeler);
    setText("outcome", "");
    this.#setTrouble("");
    this.#render();
    this.#outbox.flush();
    this.#hand.keepFilled(signal);
  }

  /** Sends what is pending and releases the asks, unless `agrees(unsent)` declines to go on. */
  async leave(agrees) {
    await this.#outbox.drain();
    const unsent = this.#outbox.answers.length;
    if (unsent && !agrees(unsent)) return false;
    // A fetch after the release would bring the labeler back.
    this.#leaving = true;
    this.#refresh();
    // Asks that are not released expire, and an unsent answer needs its own.
    if (!unsent) await this.#post("asks/release").catch(() => {});
    return true;
  }

  /** Others can have the asks at once, unless an answer is still on its way and needs its own. */
  #letGo() {
    if (!this.#hand.asks.length || this.#outbox.answers.length) return;
    this.#post("asks/release", null, { keepalive: true }).catch(() => {});
  }

  /** A skip is null. Any other label is an answer, and that includes 0. */
  #answer(label, name) {
    if (!this.#stage.takes(label) || this.#undoing) return;
    const ask = this.#hand.take();
    const answer = { item: ask.item, round: ask.round, label, name };
    this.#outbox.add(answer);
    // The next ask may depend on this answer.
    if (!this.#hand.asks.length) this.#outbox.flush();
    const earlier = this.#history.filter((step) => step.ask.item !== ask.item);
    this.#history = [...earlier, { ask, answer }].slice(-UNDO_STEPS);
    this.#tally(answer, 1);
    if (Date.now() - this.#troubleAt > TROUBLE_MS) this.#setTrouble("");
    this.#tell(wording.given(answer));
  }

  async #undo() {
    const step = this.#history.at(-1);
    if (!step || this.#undoing || this.#presence.isResting()) return;
    this.#undoing = true;
    const obstacle = this.#outbox.recall(step.answer) ? "" : await this.#undoSent(step);
    this.#undoing = false;
    if (this.#signal.aborted) return;
    this.#setTrouble(obstacle);
    if (obstacle) return this.#render();
    this.#history.pop();
    this.#hand.putBack(step.ask);
    this.#tally(step.answer, -1);
    this.#tell(wording.undone(step.answer));
  }

  /** Returns what stands in the way, if anything. */
  async #undoSent(step) {
    let obstacle = wording.SKIP_IS_FINAL;
    if (step.answer.label !== null) {
      // An undo that overtook its vote would leave the vote standing.
      await this.#outbox.drain();
      if (this.#outbox.answers.length) return wording.notUndone(null);
      if (!this.#history.includes(step)) return wording.notUndone("no_vote");
      try {
        await this.#post("votes/undo", { item: step.answer.item });
        return "";
      } catch (error) {
        if (!error.status) return wording.notUndone(null);
        obstacle = wording.notUndone(error.code);
      }
    }
    // Pressing again must not undo an earlier answer in this one's place.
    this.#history = [];
    return obstacle;
  }

  #onSent() {
    this.#presence.noteRenewed();
    // The service is evidently there, so a fetch need not sit out its backoff.
    const stalled = this.#hand.failures > 0;
    const ranOut = !this.#hand.asks.length && !this.#outbox.answers.length;
    if (stalled || ranOut) this.#hand.refresh(Infinity);
  }

  #onRefused(answer, code) {
    const place = this.#history.findIndex((step) => step.answer === answer);
    if (place >= 0) this.#tally(answer, -1);
    this.#history = this.#history.slice(place + 1);
    if (!this.#history.length) setText("outcome", "");
    this.#setTrouble(wording.refused(answer, code));
    // The asks that were fetched ahead are likely gone as well.
    this.#hand.refresh(1);
  }

  #resume() {
    this.#presence.resume();
    this.#refresh();
  }

  #refresh() {
    this.#hand.refresh(0);
    this.#render();
  }

  #dismiss() {
    this.#setTrouble("");
    ($("stage").firstElementChild ?? $("idle-title")).focus({ preventScroll: true });
  }

  #tally(answer, step) {
    if (answer.label !== null) this.#count += step;
  }

  #tell(outcome) {
    setText("outcome", outcome);
    announce(outcome);
    this.#render();
  }

  #setTrouble(text) {
    this.#troubleAt = Date.now();
    $("trouble").hidden = !text;
    setText("trouble-text", text);
  }

  #render() {
    if (this.#signal.aborted) return;
    const [hand, outbox, resting] = [this.#hand, this.#outbox, this.#presence.isResting()];
    const offline = !navigator.onLine || outbox.failures > 0 || hand.failures > 0;
    if (resting) this.#stage.showIdle("resting");
    else if (hand.asks.length) this.#stage.showAsks(hand.asks);
    else this.#stage.showIdle(offline ? "offline" : (hand.reason ?? "loading"));
    setNotice("connection", offline && !resting ? wording.offline(outbox.answers.length) : "");
    setNotice("count", this.#count ? `${this.#count} answered` : "");
    $("undo").ariaDisabled = this.#history.length && !resting ? null : "true";
  }
}
