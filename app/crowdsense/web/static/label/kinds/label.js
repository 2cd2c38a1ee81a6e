// One of the project's labels.

import { showChoices } from "../choices.js";
import { DIGITS, LETTERS, areDigits } from "../keys.js";

export { showPayload as showItem } from "../../payload.js";

export const QUESTION = "Which label fits this item?";

const TERSE = 2;

export function offer({ labels }, choose) {
  // On a scale such as 0 to 5, any key but the label's own digit would invite mistakes.
  const keys = areDigits(labels) ? labels : DIGITS + LETTERS;
  const choices = labels.map((label, index) => ({ label, name: label, key: keys[index] }));
  return showChoices(choices, choose, { terse: labels.every((label) => label.length <= TERSE) });
}
