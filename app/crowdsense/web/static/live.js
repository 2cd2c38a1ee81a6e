// Keeps the elements with `data-live` up to date, by fetching their page again.

const PAUSE_MS = 2000;
// A service that is slow to answer is left alone for longer, so that watching takes little from voting.
const PAUSE_PER_WAIT = 30;
const LONGEST_PAUSE_MS = 15000;

export function keepLive(prepare) {
  const toggle = document.getElementById("live");
  if (!toggle) return;
  const isOn = () => toggle.ariaPressed === "true";
  const show = (lost) => {
    toggle.classList.toggle("lost", lost);
    toggle.textContent = !isOn() ? "Not live" : lost ? "Reconnecting" : "Live";
  };
  toggle.addEventListener("click", () => {
    toggle.ariaPressed = String(!isOn());
    show(false);
  });

  async function refresh() {
    const began = performance.now();
    if (isOn() && !document.hidden) {
      show(!(await replaceRegions(prepare).catch(() => false)));
    }
    const pause = Math.max(PAUSE_MS, PAUSE_PER_WAIT * (performance.now() - began));
    setTimeout(refresh, Math.min(pause, LONGEST_PAUSE_MS));
  }
  setTimeout(refresh, PAUSE_MS);
}

export async function fetchPage(address, headers = {}) {
  const answer = await fetch(address, { headers, signal: AbortSignal.timeout(LONGEST_PAUSE_MS) });
  // The session has ended.
  if (answer.redirected) location.assign(answer.url);
  if (!answer.ok || answer.redirected) return null;
  return new DOMParser().parseFromString(await answer.text(), "text/html");
}

async function replaceRegions(prepare) {
  // The header spares the service the parts that are not live, some of which fit a model.
  const page = await fetchPage(location.href, { "Live-Update": "1" });
  if (!page) return false;
  prepare(page);
  for (const region of document.querySelectorAll("[data-live]")) {
    const fresh = page.getElementById(region.id);
    if (fresh && !fresh.isEqualNode(region) && !inUse(region)) replace(region, fresh);
  }
  return true;
}

function inUse(region) {
  const selection = getSelection();
  const selected = !selection.isCollapsed && region.contains(selection.anchorNode);
  return selected || region.querySelector(":focus-visible, :active, details[open]") !== null;
}

function replace(region, fresh) {
  const scrolled = [...region.querySelectorAll(".scroll")].map((each) => each.scrollLeft);
  region.replaceWith(fresh);
  fresh.querySelectorAll(".scroll").forEach((each, n) => (each.scrollLeft = scrolled[n] ?? 0));
}
