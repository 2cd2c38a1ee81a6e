// One of two sides, or a tie. The service has shuffled the sides, and takes the vote as they are shown.

import { showPair } from "../../payload.js";
import { showChoices } from "../choices.js";

export const QUESTION = "Which of the two is better?";

// A phone shows one above the other, where "left" would mean nothing.
const NAMES = { left: "A", right: "B" };
const CHOICES = [
  { label: "left", name: NAMES.left, key: "1" },
  { label: "tie", name: "Tie", key: "2" },
  { label: "right", name: NAMES.right, key: "3" },
];

export function showItem(card, payload) {
  showPair(card, payload, NAMES);
}

export function offer(_ask, choose) {
  return showChoices(CHOICES, choose, { terse: true });
}
