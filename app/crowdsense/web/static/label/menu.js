// The labeler's own link, their shortcuts, and signing out.

import { setShortcuts, shortcutsAreOn } from "./keys.js";
import { $, setText } from "./screen.js";
import { answers } from "./wording.js";

export function offerMenu(account, desk, onSignedOut, signal) {
  const on = (id, event, act) => $(id).addEventListener(event, act, { signal });
  let leaving = false;

  on("open-menu", "click", () => {
    $("own-link").value = `${location.origin}/label#token=${account.token}`;
    $("shortcuts").checked = shortcutsAreOn();
    setText("menu-notice", "");
    $("menu").showModal();
  });
  on("menu", "close", () => ($("own-link").value = ""));
  on("shortcuts", "change", () => setShortcuts($("shortcuts").checked));
  on("copy", "click", copyLink);
  on("sign-out", "click", async () => {
    if (leaving) return;
    leaving = true;
    setText("menu-notice", "Signing out…");
    const left = await desk.leave(confirmUnsent);
    leaving = false;
    setText("menu-notice", "");
    if (left && !signal.aborted) onSignedOut();
  });
}

async function copyLink() {
  $("own-link").select();
  // Over plain HTTP there is only the older way.
  const copied = navigator.clipboard
    ? await navigator.clipboard.writeText($("own-link").value).then(() => true, () => false)
    : document.execCommand("copy");
  setText("menu-notice", copied ? "Copied." : "The link is selected. Copy it from there.");
}

function confirmUnsent(count) {
  return confirm(
    `${answers(count)} could not be sent, and will count only if you come back to this browser with ` +
      "your own link, which is in this menu. An invitation will not do. Sign out anyway?",
  );
}
