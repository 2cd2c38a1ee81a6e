// A number on the project's scale: a button for each if there are few, and else a field.

import { showChoices } from "../choices.js";
import { showField } from "../field.js";
import { LETTERS, TEN, areDigits } from "../keys.js";
import { Scale, written } from "../scale.js";

export { showPayload as showItem } from "../../payload.js";

export const QUESTION = "Which number fits this item?";

const FEW = 11;

export function offer(ask, choose) {
  const scale = new Scale(ask.scale);
  if (!scale.step || scale.stops > FEW) return showField(scale, choose);
  const values = Array.from({ length: scale.stops }, (_, stop) => scale.valueAt(stop));
  const own = values.map((value) => (value === 10 ? TEN : written(value)));
  // Were digits keys on other scales, someone who typed -1 or 1.5 would answer 1.
  const keys = areDigits(own.filter((key) => key !== TEN)) ? own : LETTERS;
  const choices = values.map((label, stop) => ({ label, name: written(label), key: keys[stop] }));
  return showChoices(choices, choose, { terse: true });
}
