// An item's payload, for a person to read. Its keys and values only ever become text.

const LONG_TEXT = 20_000;
const MANY_ENTRIES = 300;

const BY_ENDING = {
  image: /\.(apng|avif|bmp|gif|ico|jpe?g|png|svg|webp)$/i,
  audio: /\.(aac|flac|m4a|mp3|oga|ogg|opus|wav|weba)$/i,
  video: /\.(m4v|mov|mp4|ogv|webm)$/i,
  link: /\.(html?|pdf|txt)$/i,
};
const BY_NAME = {
  link: /\b(page|site|website)\b/,
  image: /\b(image|img|photo|picture|screenshot|thumbnail)s?\b/,
  audio: /\b(audio|recording|sound|speech)s?\b/,
  video: /\bvideos?\b/,
};

// The fields that the service swaps with a pair's sides. See engine/kinds/pairs.py.
const OF_A_SIDE = /^(left|right)(?![a-z])/;
const OF_BOTH_SIDES = /^(Left|Right|LEFT|RIGHT)(?![a-z])|((?<=[ _.-])(left|right|LEFT|RIGHT|a|b)|(?<=[ _.a-z-])(Left|Right|A|B))$/;
const LEFTS = ["left", "Left", "LEFT", "a", "A"];
const RIGHTS = ["right", "Right", "RIGHT", "b", "B"];

// JavaScript lists keys such as "2" first and in ascending order, whatever the text said.
const writtenOrder = new WeakMap();

/** A number that computes like any other, and prints as it was written. */
class Numeral extends Number {
  constructor(written) {
    super(written);
    this.toString = () => written;
  }
}

/** As JSON.parse, but `showPayload` then shows every number and every order of keys as written. */
export function parseJson(text) {
  // What follows relies on well-formed text.
  JSON.parse(text);
  const tokens = /[[\]{}"]|[^\s[\]{}",:]+/g;
  const quoteOrEscape = /"|\\./g;
  const next = () => tokens.exec(text)[0];

  function value(token) {
    if (token === '"') return string();
    if (token === "[") return until("]", value);
    if (token === "{") return object(until("}", () => [string(), value(next())]));
    const parsed = JSON.parse(token);
    return String(parsed) === token ? parsed : new Numeral(token);
  }
  function string() {
    const start = (quoteOrEscape.lastIndex = tokens.lastIndex);
    while (quoteOrEscape.exec(text)[0] !== '"');
    tokens.lastIndex = quoteOrEscape.lastIndex;
    return JSON.parse(text.slice(start - 1, tokens.lastIndex));
  }
  function until(end, read) {
    const found = [];
    for (let token = next(); token !== end; token = next()) found.push(read(token));
    return found;
  }
  return value(next());
}

function object(entries) {
  const made = Object.fromEntries(entries);
  writtenOrder.set(made, [...new Set(entries.map(([key]) => key))]);
  return made;
}

/**
 * Images start to load at once, also in a container that is not on the page yet. Each has the class
 * `loading` around it until it sends the event `settled`.
 */
export function showPayload(container, payload) {
  container.classList.add("payload");
  container.replaceChildren(showFields(payload, { entries: MANY_ENTRIES }) ?? nothing("item"));
}

/** As `showPayload`, with the two sides next to each other, under their `names`, below what they share. */
export function showPair(container, payload, names = { left: "Left", right: "Right" }) {
  const fields = { shared: [], left: [], right: [] };
  for (const key of keysOf(payload)) {
    const [side, rest] = sideOf(key, payload);
    if (key !== "left" && key !== "right") fields[side].push([key, rest || key]);
  }
  const those = (group) => {
    // Under one caption, `left_text` would hide `left-text`.
    const clash = new Set(fields[group].map(([, caption]) => caption)).size < fields[group].length;
    return object(fields[group].map(([key, caption]) => [clash ? key : caption, payload[key]]));
  };
  const sides = ["left", "right"].map((side) => {
    // Each has its own room, so that a long side does not cut the other short.
    const room = { entries: MANY_ENTRIES };
    const parts = [showCandidate(payload[side], names[side], room), showFields(those(side), room)].filter(Boolean);
    const section = make("section", "side", make("h2", "", names[side]), ...(parts.length ? parts : [nothing("side")]));
    return Object.assign(section, { ariaLabel: names[side] });
  });
  container.classList.add("payload", "pair");
  const shared = showFields(those("shared"), { entries: MANY_ENTRIES });
  container.replaceChildren(...(shared ? [shared] : []), make("div", "sides", ...sides));
}

/** Where the field goes, and its name without the word that says so. */
function sideOf(key, payload) {
  const pattern = OF_A_SIDE.test(key) ? OF_A_SIDE : OF_BOTH_SIDES;
  const word = pattern.exec(key)?.[0];
  if (!word) return ["shared"];
  const [side, own, others] = LEFTS.includes(word) ? ["left", LEFTS, RIGHTS] : ["right", RIGHTS, LEFTS];
  const matched = pattern === OF_A_SIDE || Object.hasOwn(payload, key.replace(pattern, others[own.indexOf(word)]));
  return matched ? [side, key.replace(pattern, "").replace(/^[\s_.-]+|[\s_.-]$/g, "")] : ["shared"];
}

/** The project's `hidden_fields` can leave a side with just the fields that go with it. */
function showCandidate(value, name, room) {
  if (value === undefined) return null;
  return writtenOrder.has(value) ? showFields(value, room, ["text", "id"]) : show(value, name, room);
}

/** Null without any. A lone field with one of the `plain` names needs no caption. */
function showFields(fields, room, plain = ["text"]) {
  const keys = keysOf(fields);
  if (keys.length === 0) return null;
  const lone = keys.length === 1 && plain.includes(keys[0].toLowerCase());
  return lone ? show(fields[keys[0]], keys[0], room) : show(fields, "", room);
}

function nothing(what) {
  return make("p", "absent", `This ${what} has nothing to show.`);
}

function keysOf(value) {
  return writtenOrder.get(value) ?? Object.keys(value);
}

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

function show(value, name, room) {
  if (typeof value === "string") return showString(value, name);
  if (value === null || typeof value !== "object" || value instanceof Number) {
    return make("p", value === null ? "absent" : "text", String(value));
  }
  const keys = keysOf(value);
  if (keys.length === 0) return make("p", "absent", "empty");
  if (Array.isArray(value)) {
    return collection("ol", keys, room, (key) => make("li", "", show(value[key], name, room)));
  }
  return collection("dl", keys, room, (key) => {
    // In {"image": {"url": …}} it is the outer name that tells what the address holds.
    const telling = /^(ur[il]|src|href)$/i.test(key) && name ? name : key;
    const caption = make("dt", "", make("bdi", "", key));
    return make("div", "", caption, make("dd", "", show(value[key], telling, room)));
  });
}

/** `room` is shared by the whole payload, so that no shape of it can freeze the page. */
function collection(tag, keys, room, entry) {
  const list = make(tag, "");
  const more = make("button", "small");
  let shown = 0;
  const fill = () => {
    while (shown < keys.length && room.entries-- > 0) list.append(entry(keys[shown++]));
    more.textContent = `Show more (${(keys.length - shown).toLocaleString("en")} left)`;
    more.hidden = shown === keys.length;
  };
  fill();
  if (more.hidden) return list;
  more.type = "button";
  more.onclick = () => {
    const first = shown;
    room.entries = MANY_ENTRIES;
    fill();
    focusOn(list.children[first]);
  };
  return make("div", "", list, more);
}

function focusOn(element) {
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

function showString(value, name) {
  const address = value.trim();
  if (!address) return make("p", "absent", "empty");
  const kind = kindOf(address, name);
  if (kind === "link") return make("p", "", link(address));
  return kind ? media(kind, address, name) : showText(value);
}

function showText(value) {
  const text = make("p", "text", value.slice(0, LONG_TEXT));
  text.dir = "auto";
  if (value.length <= LONG_TEXT) return text;
  const more = make("button", "small", `Show all ${value.length.toLocaleString("en")} characters`);
  more.type = "button";
  more.onclick = () => {
    text.textContent = value;
    more.remove();
    focusOn(text);
  };
  return make("div", "", text, more);
}

function kindOf(address, name) {
  const inline = /^data:(image|audio|video)\/[\w.+-]+[;,]/i.exec(address);
  if (inline) return inline[1].toLowerCase();
  if (!/^https?:\/\/[^\n\r\t]+$/i.test(address) || !URL.canParse(address)) return null;
  const words = name.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[_\d]/g, " ").toLowerCase();
  const match = (patterns, text) => Object.keys(patterns).find((kind) => patterns[kind].test(text));
  const named = match(BY_NAME, words);
  // A file's name can hold a space, but so can a sentence that begins with an address.
  if (address.includes(" ") && !match(BY_ENDING, address)) return null;
  const ending = match(BY_ENDING, new URL(address).pathname);
  // Recordings often come in a container that is made for video.
  if (ending === "video" && named === "audio") return named;
  return ending ?? named ?? "link";
}

function link(address) {
  const anchor = make("a", "", address, make("span", "unseen", " (opens in a new tab)"));
  return Object.assign(anchor, { href: address, target: "_blank", rel: "noopener noreferrer" });
}

function media(kind, address, name) {
  const element = document.createElement(kind === "image" ? "img" : kind);
  if (kind === "image") {
    Object.assign(element, { alt: name || kind, referrerPolicy: "no-referrer" });
  } else {
    Object.assign(element, { controls: true, preload: "metadata", ariaLabel: name || kind });
  }
  const frame = make("div", kind === "image" ? "loading" : "", element);
  const settle = () => {
    frame.className = "";
    frame.dispatchEvent(new Event("settled", { bubbles: true }));
  };
  element.onload = settle;
  element.onerror = () => {
    settle();
    const where = /^data:/i.test(address) ? `${address.slice(0, 60)}…` : link(address);
    element.replaceWith(make("p", "banner warn", `This ${kind} could not be loaded: `, where));
  };
  element.src = address;
  return frame;
}
