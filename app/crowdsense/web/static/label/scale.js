// The numbers that a project takes, and how a person writes them.

const DECIMAL = /^[+-]?(\d+[.,]?\d*|[.,]\d+)$/;
const THOUSANDS = /^[+-]?[1-9]\d{0,2},\d{3}$/;
// Arabic, Persian and full-width digits, as those keypads type them. Each set starts at a multiple of 16.
const OTHER_DIGITS = /[\u0660-\u0669\u06f0-\u06f9\uff10-\uff19]/g;
const LEAST_STOPS = 100;
// The service keeps so many digits, which hides a float's own rounding.
const PRECISION = 15;

export function written(number) {
  // Adding zero turns -0 into 0.
  return (number + 0).toLocaleString("en", { useGrouping: false, maximumSignificantDigits: PRECISION });
}

/** Its stops, counted from 0, are its steps, or without any a grid of round numbers for a slider. */
export class Scale {
  #origin;
  #grain;

  constructor({ min, max, step }) {
    // `parseJson` makes an object of 0.0.
    [this.min, this.max, this.step] = [Number(min), Number(max), step === null ? null : Number(step)];
    this.#grain = this.step ?? 10 ** Math.floor(Math.log10((this.max - this.min) / LEAST_STOPS));
    this.#origin = this.step ? this.min : Math.floor(this.min / this.#grain) * this.#grain;
    const span = this.#place(this.max);
    this.stops = 1 + (this.step && !isWhole(span) ? Math.floor(span) : Math.round(span));
    if (!this.step && this.valueAt(this.stops - 1) < this.max) this.stops++;
  }

  valueAt(stop) {
    const size = Math.floor(Math.log10(Math.max(-this.min, this.max)));
    const value = Number((this.#origin + stop * this.#grain).toFixed(PRECISION - 1 - size));
    return Math.min(Math.max(value, this.min), this.max);
  }

  stopNear(value) {
    return Math.round(this.#place(value));
  }

  /** Returns the `value` that the text stands for, or else a `problem` to show. */
  read(typed) {
    const text = plain(typed);
    const range = `from ${written(this.min)} to ${written(this.max)}`;
    if (!text) return { problem: `Type a number ${range}.` };
    if (!DECIMAL.test(text)) return { problem: `Type just a number ${range}, without units or spaces.` };
    const [value, grouped] = [".", ""].map((comma) => Number(text.replace(",", comma)));
    if (THOUSANDS.test(text) && this.#holds(grouped)) {
      return { problem: `The comma can be read in two ways. Type ${written(grouped)} or ${written(value)}.` };
    }
    if (!this.#holds(value)) return { problem: `That is out of range. Type a number ${range}.` };
    if (!this.step || isWhole(this.#place(value))) return { value };
    const below = Math.floor(this.#place(value));
    const near = [below, below + 1].filter((stop) => stop < this.stops).map((stop) => written(this.valueAt(stop)));
    return { problem: `The scale goes in steps of ${written(this.step)}. Try ${near.join(" or ")}.` };
  }

  #holds(value) {
    return this.min <= value && value <= this.max;
  }

  #place(value) {
    return (value - this.#origin) / this.#grain;
  }
}

/** As strict as the service, in `engine/kinds/numbers.py`. */
function isWhole(steps) {
  return Math.abs(steps - Math.round(steps)) <= Math.max(1e-6, 1e-12 * steps);
}

function plain(typed) {
  return typed
    .trim()
    .replace(OTHER_DIGITS, (digit) => digit.charCodeAt(0) % 16)
    .replace(/[\u2212\u2013\uff0d]/, "-")
    .replace(/[\u066b\uff0e]/, ".");
}
