// A button for each label, and a search field where there are many.

import { keysFor, markShortcuts } from "./keys.js";
import { $, make, setText } from "./screen.js";
import { quoted } from "./wording.js";

const MANY = 12;
const WORDY = 28;
const TERSE = 2;

let shown = [];
let best = null;

export function listenForChoices(choose, signal) {
  const onClick = (event) => {
    const button = event.target.closest("button");
    // A double click can be slower than the moment in which a new item takes no answer.
    if (button && event.detail !== 2) choose(button.value);
  };
  const onKey = (event) => {
    if (event.isComposing || event.repeat) return;
    if (event.key === "Enter") best?.click();
    if (event.key === "Escape") $("stage").firstElementChild?.focus();
  };
  $("labels").addEventListener("click", onClick, { signal });
  $("filter").addEventListener("input", narrow, { signal });
  $("filter").addEventListener("keydown", onKey, { signal });
}

export function showChoices(labels) {
  if (JSON.stringify(labels) !== JSON.stringify(shown)) build(labels);
  $("filter").value = "";
  narrow();
}

function build(labels) {
  shown = labels;
  const keys = keysFor(labels);
  const longest = Math.max(...labels.map((label) => label.length));
  $("labels").replaceChildren(...labels.map((label, index) => button(label, keys[index])));
  $("labels").classList.toggle("many", labels.length > MANY);
  $("labels").classList.toggle("wordy", longest > WORDY);
  $("labels").classList.toggle("terse", longest <= TERSE && labels.length <= MANY);
  $("finder").hidden = labels.length <= MANY;
  markShortcuts();
}

function button(label, key) {
  const made = make("button", { value: label }, make("bdi", {}, label));
  if (key) made.dataset.key = key;
  if (key && key !== label) made.prepend(make("kbd", { ariaHidden: "true" }, key.toUpperCase()));
  return made;
}

function narrow() {
  const typed = $("filter").value.trim();
  const wanted = plain(typed);
  const buttons = [...$("labels").children];
  for (const each of buttons) each.hidden = !plain(each.value).includes(wanted);
  const left = buttons.filter((each) => !each.hidden);
  best?.classList.remove("first");
  best = wanted ? closest(left, typed) : null;
  best?.classList.add("first");
  $("labels").scrollTop = best ? best.offsetTop - left[0].offsetTop : 0;
  if (best) setText("matches", `Enter picks ${quoted(best.value)}`);
  else setText("matches", wanted ? "No label matches" : `${buttons.length} labels`);
}

function closest(buttons, typed) {
  const wanted = plain(typed);
  return (
    buttons.find(({ value }) => value === typed) ??
    buttons.find(({ value }) => plain(value) === wanted) ??
    buttons.find(({ value }) => plain(value).startsWith(wanted)) ??
    buttons[0]
  );
}

/** Without case and accents. */
function plain(text) {
  return text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
}
