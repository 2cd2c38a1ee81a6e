// Single-key shortcuts. A key presses the button that names it in `data-key`.

import { $, isOnShow } from "./screen.js";
import { inBrowser } from "./storage.js";

export const DIGITS = "1234567890";
// Without P, S and U, which play, skip and undo.
export const LETTERS = "abcdefghijklmnoqrtvwxyz";
/** The key for 10, on a scale whose other numbers are their own keys. */
export const TEN = "x";
const SECOND_DIGIT_MS = 600;

// A 1 that may yet become a 10.
let begun = null;
let lastPlayed = null;

export function areDigits(names) {
  return names.every((name) => /^\d$/.test(name));
}

export function shortcutsAreOn() {
  return inBrowser.get("shortcuts") ?? true;
}

export function setShortcuts(on) {
  inBrowser.set("shortcuts", on);
  markShortcuts();
}

export function markShortcuts() {
  const on = shortcutsAreOn();
  document.body.classList.toggle("no-shortcuts", !on);
  for (const button of document.querySelectorAll("[data-key]")) {
    button.ariaKeyShortcuts = on ? button.dataset.key : null;
  }
}

export function listenForKeys(signal) {
  markShortcuts();
  inBrowser.watch("shortcuts", markShortcuts, signal);
  addEventListener("keydown", onKey, { signal });
  $("stage").addEventListener("play", (event) => playAlone(event.target), { capture: true, signal });
}

function onKey(event) {
  // A held Enter presses the button in focus again and again.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  if (event.repeat || event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return;
  if (event.key === "Escape" && event.target.matches?.("#answers input")) $("stage").firstElementChild?.focus();
  if (!shortcutsAreOn() || $("menu").open || isTyping(event.target)) return;
  const key = keyOf(event);
  const button = buttonFor(key);
  if (begun && finishNumber(key)) return event.preventDefault();
  if (key === "1" && button?.value === "1" && buttonFor(TEN)?.value === "10") beginNumber();
  else if (button) button.click();
  else if (key === "/" && isOnShow($("filter"))) $("filter").focus();
  else if (key === "p" && players().length) play(event.shiftKey);
  else return;
  event.preventDefault();
}

/** No number starts with a letter. After one, a letter is a unit such as "s", and must not skip. */
function isTyping(target) {
  return target === $("typed") ? target.value !== "" : target.matches?.("input:not([type=range])");
}

function buttonFor(key) {
  return [...document.querySelectorAll("[data-key]")].find((each) => each.dataset.key === key && isOnShow(each));
}

function beginNumber() {
  if ($("answers").ariaDisabled) return;
  begun = { card: $("stage").firstElementChild, timer: setTimeout(finishNumber, SECOND_DIGIT_MS) };
}

/** Returns whether the key was part of the number. */
function finishNumber(key) {
  const { card, timer } = begun;
  begun = null;
  clearTimeout(timer);
  if (card.isConnected) buttonFor(key === "0" ? TEN : "1").click();
  return key === "0";
}

function players() {
  return [...$("stage").querySelectorAll("audio, video")];
}

/** Plays or pauses the latest recording, or the `next` one. */
function play(next) {
  const all = players();
  const player = all[(Math.max(0, all.indexOf(lastPlayed)) + next) % all.length];
  lastPlayed = player;
  // One that cannot be played says so itself.
  if (player.paused) player.play().catch(() => {});
  else player.pause();
}

/** Two recordings cannot be judged at once, though two silent videos can. */
function playAlone(player) {
  lastPlayed = player;
  for (const other of players()) if (other !== player && other.matches("audio")) other.pause();
}

/** The digit or Latin letter that is printed on the key, whatever the layout types with it. */
function keyOf({ key, code, shiftKey }) {
  if (/^[a-z\d/]$/i.test(key)) return key.toLowerCase();
  // On a French or Czech keyboard the digits need Shift.
  if (/^Digit\d$/.test(code) && !shiftKey) return code.at(-1);
  const otherScript = /^[\p{L}\p{M}]$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return otherScript && /^Key[A-Z]$/.test(code) ? code.at(-1).toLowerCase() : null;
}
