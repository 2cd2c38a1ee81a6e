// The middle of the page: the item on show, or why there is none.

import { KINDS } from "./kinds.js";
import { $, announce, isOnShow, make, setText, setTitle } from "./screen.js";
import { inBrowser } from "./storage.js";
import * as wording from "./wording.js";

// Longer than a double tap, and shorter than anyone takes to judge an item.
const UNSEEN_MS = 350;
const SPOKEN_CHARACTERS = 300;
const LONG_QUESTION = 160;
const CARD_MARGIN_PX = 32;

export class Stage {
  #project;
  #choose;
  #cards = new WeakMap();
  #showing = null;
  #timer;
  #seen = false;
  #first = true;

  constructor(account, choose, signal) {
    [this.#project, this.#choose] = [account.project, choose];
    const folded = `folded.${account.id}`;
    $("guide").open = !inBrowser.get(folded);
    $("guide").addEventListener("toggle", () => inBrowser.set(folded, !$("guide").open), { signal });
    $("stage").addEventListener("settled", () => this.#setSeen(this.#seen), { signal });
    signal.addEventListener("abort", () => this.#switchTo(null));
    watchTheFold(signal);
  }

  /** Whether the item has been on show for long enough that this answer can be meant for it. */
  takes(label) {
    return this.#seen && (label === null || !isLoading());
  }

  /** Shows the first ask. The cards of the others are built too, which loads their images. */
  showAsks(asks) {
    for (const ask of asks) if (!this.#cards.has(ask)) this.#cards.set(ask, cardFor(ask));
    const [ask] = asks;
    if (!this.#switchTo(ask)) return;
    const card = this.#cards.get(ask);
    const kind = KINDS[ask.kind];
    const question = ask.question || kind.QUESTION;
    if (this.#first || $("question").textContent !== question) announce(question);
    setText("question", question);
    $("question").classList.toggle("long", question.length > LONG_QUESTION);
    setText("instructions", ask.instructions ?? "");
    $("guide").hidden = !ask.instructions;
    $("stage").append(card);
    const control = kind.offer(ask, this.#choose);
    setTitle(this.#project);
    this.#timer = setTimeout(() => this.#setSeen(true), UNSEEN_MS);

    scrollTo(0, 0);
    // A long question is read once. After that the item matters more.
    if (!this.#first && card.getBoundingClientRect().top > innerHeight / 2) card.scrollIntoView();
    this.#first = false;
    (control ?? card).focus({ preventScroll: true });
    announce(`Item: ${card.innerText.slice(0, SPOKEN_CHARACTERS)}`);
  }

  showIdle(reason) {
    if (!this.#switchTo(reason)) return;
    const [sign, title, text] = wording.idle(reason);
    $("idle").dataset.sign = sign;
    setText("idle-title", title);
    setText("idle-text", text);
    $("resume").hidden = reason !== "resting";
    if (reason === "resting") $("resume").focus();
    else if (!holdsFocus(document.activeElement)) $("idle-title").focus();
    if (reason === "loading") return;
    setTitle(`${title} · ${this.#project}`);
    announce(`${title}. ${text}`);
  }

  /** Takes an ask or a reason, and returns whether it is new. */
  #switchTo(next) {
    if (next === this.#showing) return false;
    this.#showing = next;
    const idle = typeof next === "string";
    $("idle").hidden = !idle;
    $("work").hidden = $("answers").hidden = $("skip").hidden = idle;
    $("stage").replaceChildren();
    clearTimeout(this.#timer);
    this.#setSeen(false);
    return true;
  }

  #setSeen(seen) {
    this.#seen = seen;
    $("skip").ariaDisabled = seen ? null : "true";
    $("answers").ariaDisabled = seen && !isLoading() ? null : "true";
  }
}

function isLoading() {
  return $("stage").querySelector(".loading") !== null;
}

/** The answers stay in view, and could be taken for the end of the item. */
function watchTheFold(signal) {
  const mark = () => {
    const below = document.documentElement.scrollHeight - scrollY - innerHeight;
    document.body.classList.toggle("more-below", below > CARD_MARGIN_PX);
  };
  const sizes = new ResizeObserver(mark);
  sizes.observe($("stage"));
  for (const event of ["scroll", "resize"]) addEventListener(event, mark, { signal });
  signal.addEventListener("abort", () => sizes.disconnect());
}

function cardFor(ask) {
  const card = make("article", { className: "card", tabIndex: -1, ariaLabel: "Item" });
  KINDS[ask.kind].showItem(card, ask.payload);
  return card;
}

function holdsFocus(element) {
  return element !== document.body && isOnShow(element);
}
