// What every page of the dashboard does beyond its forms, which all work without it.

import { keepLive } from "./live.js";
import { localize } from "./times.js";

localize(document);
keepLive(localize);

// Reloading a page that answered a form would send the form again, and issue a second token.
history.replaceState(null, "", location.href);

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.ariaBusy || (form.dataset.confirm && !confirm(form.dataset.confirm))) {
    event.preventDefault();
  } else if (form.method === "post") {
    setBusy(form, event.submitter);
  }
});

function setBusy(form, button) {
  const wording = button.textContent;
  form.ariaBusy = button.ariaDisabled = "true";
  button.textContent = form.dataset.busy ?? wording;
  const release = () => {
    form.ariaBusy = button.ariaDisabled = null;
    button.textContent = wording;
  };
  // The page lives on if the person comes back to it, or stops the browser's loading.
  addEventListener("pageshow", release, { once: true });
  window.navigation?.addEventListener("navigateerror", release, { once: true });
}

document.addEventListener("click", async (event) => {
  const button = event.target.closest("[data-copy]");
  if (!button) return;
  const field = document.getElementById(button.dataset.copy);
  field.select();
  // Over plain HTTP there is no clipboard, and the selection has to do.
  await navigator.clipboard?.writeText(field.value);
  button.textContent = navigator.clipboard ? "Copied" : "Selected";
});
