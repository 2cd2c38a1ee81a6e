// The page's views and its notices. Whatever is shown goes in as text.

export const $ = (id) => document.getElementById(id);

const VIEWS = ["sign-in", "join", "opening", "elsewhere", "desk"];

export function showView(name, title) {
  $("menu").close();
  for (const view of VIEWS) $(view).hidden = view !== name;
  $("door").hidden = name === "desk";
  document.body.dataset.view = name;
  setTitle(title);
}

/** One of the ways to answer. */
export function showControls(id) {
  for (const controls of $("answers").children) controls.hidden = controls.id !== id;
}

export function isOnShow(element) {
  return !element.closest("[hidden]");
}

export function setTitle(title) {
  document.title = `${title} · CrowdSense`;
}

export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** The same text is left alone, or a screen reader would say it again. */
export function setText(id, text) {
  if ($(id).textContent !== text) $(id).textContent = text;
}

/** An empty notice is hidden. */
export function setNotice(id, text) {
  setText(id, text);
  $(id).hidden = !text;
}

let unspoken = [];

/** For screen readers. What is announced in one go is read out together. */
export function announce(text) {
  if (unspoken.push(text) > 1) return;
  queueMicrotask(() => {
    $("spoken").replaceChildren(make("span", {}, unspoken.join(" ")));
    unspoken = [];
  });
}
