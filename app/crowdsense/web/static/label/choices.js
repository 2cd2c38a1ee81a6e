// A button for each answer, and a search field where there are many.

import { markShortcuts } from "./keys.js";
import { $, make, setText, showControls } from "./screen.js";
import { quoted } from "./wording.js";

const MANY = 12;
const WORDY = 28;

let shown = [];
let best = null;
let choose;

/**
 * Each choice has a `label`, a `name` and maybe a `key`. Buttons that are `terse` can be narrow.
 * Returns the search field if it is in use.
 */
export function showChoices(choices, onChoice, { terse }) {
  choose = onChoice;
  if (JSON.stringify(choices) !== JSON.stringify(shown)) build(choices);
  $("labels").classList.toggle("terse", terse && choices.length <= MANY);
  showControls("choices");
  $("filter").value = "";
  narrow();
  return document.activeElement === $("filter") ? $("filter") : null;
}

function build(choices) {
  shown = choices;
  const longest = Math.max(...choices.map(({ name }) => name.length));
  $("labels").replaceChildren(...choices.map(button));
  $("labels").classList.toggle("many", choices.length > MANY);
  $("labels").classList.toggle("wordy", longest > WORDY);
  $("finder").hidden = choices.length <= MANY;
  markShortcuts();
}

function button({ label, name, key }) {
  const made = make("button", { value: name }, make("bdi", {}, name));
  // A double click can be slower than the moment in which a new item takes no answer.
  made.onclick = (event) => event.detail !== 2 && void choose(label, name);
  if (key) made.dataset.key = key;
  if (key && key !== name) made.prepend(make("kbd", { ariaHidden: "true" }, key.toUpperCase()));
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

$("filter").addEventListener("input", narrow);
$("filter").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.isComposing && !event.repeat) best?.click();
});
