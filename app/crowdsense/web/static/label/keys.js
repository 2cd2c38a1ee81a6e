// Single-key shortcuts. A key presses the button that names it in `data-key`.

import { $ } from "./screen.js";
import { inBrowser } from "./storage.js";

// Without P, S and U, which play, skip and undo.
const FOR_LABELS = "1234567890abcdefghijklmnoqrtvwxyz";

/** On a scale such as 0 to 5, any key but the label's own digit would invite mistakes. */
export function keysFor(labels) {
  return labels.every((label) => /^\d$/.test(label)) ? labels : [...FOR_LABELS];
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
}

function onKey(event) {
  // A held Enter presses the button in focus again and again.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  if (event.repeat || event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return;
  if (!shortcutsAreOn() || $("menu").open || event.target.matches?.("input")) return;
  const key = keyOf(event);
  const button = [...document.querySelectorAll("[data-key]")].find((each) => each.dataset.key === key);
  const player = $("stage").querySelector("audio, video");
  if (button) button.click();
  else if (key === "/" && !$("finder").hidden) $("filter").focus();
  else if (key === "p" && player) toggle(player);
  else return;
  event.preventDefault();
}

function toggle(player) {
  // One that cannot be played says so itself.
  if (player.paused) player.play().catch(() => {});
  else player.pause();
}

/** The digit or Latin letter that is printed on the key, whatever the layout types with it. */
function keyOf({ key, code, shiftKey }) {
  if (/^[a-z\d/]$/i.test(key)) return key.toLowerCase();
  // On a French or Czech keyboard the digits need Shift.
  if (/^Digit\d$/.test(code) && !shiftKey) return code.at(-1);
  const otherScript = /^[\p{L}\p{M}]$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return otherScript && /^Key[A-Z]$/.test(code) ? code.at(-1).toLowerCase() : null;
}
