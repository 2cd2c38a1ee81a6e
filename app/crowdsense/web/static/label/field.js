// A field for a number, with a slider. Both start empty, since a proposed value would pull the crowd toward it.

import { written } from "./scale.js";
import { $, isOnShow, setText, showControls } from "./screen.js";

const THUMB_PX = 24;

let scale;
let choose;

/** Returns the field. */
export function showField(range, onChoice) {
  [scale, choose] = [range, onChoice];
  const [min, max] = [written(scale.min), written(scale.max)];
  const steps = scale.step ? `, in steps of ${written(scale.step)}` : "";
  setText("lowest", min);
  setText("highest", max);
  setText("range", `A number from ${min} to ${max}${steps}`);
  $("slider").max = scale.stops - 1;
  $("typed").inputMode = keypad();
  $("typed").value = "";
  followField();
  showControls("number");
  return $("typed");
}

function keypad() {
  // An iPhone's keypads for numbers have no minus.
  if (scale.min < 0) return "text";
  return Number.isInteger(scale.min) && Number.isInteger(scale.step) ? "numeric" : "decimal";
}

function followField() {
  const { value, problem } = scale.read($("typed").value);
  $("slider").classList.toggle("unset", Boolean(problem));
  $("slider").value = problem ? 0 : scale.stopNear(value);
  $("slider").ariaValueText = problem ? "Not set" : written(value);
  complain("");
}

function followSlider() {
  $("typed").value = written(scale.valueAt($("slider").valueAsNumber));
  followField();
}

/** A press where the unseen thumb rests sends no `input`, and on an iPhone nor does one on the track. */
function placeThumb({ offsetX, button, target }) {
  if (button !== 0 || !target.matches(".unset")) return;
  target.value = (target.max * (offsetX - THUMB_PX / 2)) / (target.clientWidth - THUMB_PX);
  followSlider();
}

function complain(problem) {
  setText("problem", problem);
  $("typed").ariaInvalid = problem ? "true" : null;
}

function submit(event) {
  event.preventDefault();
  const { value, problem } = scale.read($("typed").value);
  if (!problem) return choose(value, written(value));
  complain(problem);
  $("typed").focus();
  $("typed").select();
}

/** A number goes to the field even after a click on the item, or on the slider. */
function catchDigit(event) {
  const plain = !(event.ctrlKey || event.altKey || event.metaKey) && /^[\d.,-]$/.test(event.key);
  if (!plain || event.target === $("typed") || $("menu").open || !isOnShow($("typed"))) return;
  $("typed").focus();
  $("typed").select();
}

$("number").addEventListener("submit", submit);
$("typed").addEventListener("input", followField);
$("slider").addEventListener("input", followSlider);
$("slider").addEventListener("pointerdown", placeThumb);
$("slider").addEventListener("keydown", (event) => event.key === "Enter" && submit(event));
addEventListener("keydown", catchDigit);
