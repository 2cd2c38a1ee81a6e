// Browser storage, which can be turned off or full. The page then works from memory.

const PREFIX = "crowdsense.label.";

class Store {
  #name;
  #unsaved = new Map();

  constructor(name) {
    this.#name = name;
  }

  get(key) {
    if (this.#unsaved.has(key)) return this.#unsaved.get(key);
    try {
      return JSON.parse(window[this.#name].getItem(PREFIX + key));
    } catch {
      return null;
    }
  }

  /** Null removes the key. Returns whether the value will outlast the page. */
  set(key, value) {
    try {
      if (value === null) window[this.#name].removeItem(PREFIX + key);
      else window[this.#name].setItem(PREFIX + key, JSON.stringify(value));
      this.#unsaved.delete(key);
      return true;
    } catch {
      this.#unsaved.set(key, value);
      return false;
    }
  }

  /** Calls back when another tab changes the key, or clears everything. */
  watch(key, changed, signal) {
    const ours = (event) => event.key === null || event.key === PREFIX + key;
    addEventListener("storage", (event) => ours(event) && changed(this.get(key)), { signal });
  }
}

export const inBrowser = new Store("localStorage");
export const inTab = new Store("sessionStorage");
