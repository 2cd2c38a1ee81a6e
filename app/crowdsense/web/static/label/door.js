// The ways in: the sign-in form, a labeler's link and an invitation. Each leads on through `open`.

import { accountOf, aimAt, remember, targetIn } from "./accounts.js";
import { Refusal, backOff, call } from "./api.js";
import { $, make, setNotice, setText, showView } from "./screen.js";
import { BAD_TOKEN, UNREACHABLE } from "./wording.js";

const LABELS_SHOWN = 12;

/** The target can hold a `notice` to show, and its `tone`. */
export function askForLink({ notice = "", tone = "bad" }, open, signal) {
  aimAt({});
  showView("sign-in", "Sign in to label");
  $("sign-in-notice").className = `banner ${tone}`;
  setNotice("sign-in-notice", notice);
  $("token").focus();
  onSubmit("sign-in-form", signal, () => {
    const pasted = $("token").value.trim();
    $("token").value = "";
    open(targetIn(pasted) ?? { token: pasted });
  });
}

export async function checkToken(token, open, signal) {
  // A header cannot carry other characters, and the failure would look like a lost connection.
  if (!/^[!-~]+$/.test(token)) return open({ notice: BAD_TOKEN });
  const identity = await lookUp("/tokens/self", token, open, signal);
  if (!identity) return;
  if (identity.role === "labeler") return open(remember({ ...identity, token }));
  open({ notice: `This token has the role ${identity.role}, and is for the dashboard. Labeling takes a labeler's link.` });
}

export async function offerInvitation(code, open, signal) {
  const path = `/join/${encodeURIComponent(code)}`;
  const welcome = await lookUp(path, null, open, signal);
  if (!welcome) return;
  showWelcome(welcome);
  let joining = false;
  onSubmit("join-form", signal, async () => {
    // Another tab may have joined since this one showed the form.
    if (accountOf({ join: code })) return open({ join: code });
    if (joining) return;
    joining = true;
    const name = $("name").value.trim();
    try {
      // Not retried, and not aborted: each call enrols a labeler, whose token comes only once.
      const target = remember(await call("POST", path, { body: name ? { name } : {} }), code);
      if (!signal.aborted) open(target);
    } catch (error) {
      setNotice("join-notice", error instanceof Refusal ? error.message : `${UNREACHABLE} Try again.`);
    }
    joining = false;
  });
}

function showWelcome({ project, question, labels }) {
  showView("join", `Join ${project}`);
  setText("join-project", project);
  setText("join-question", question ?? "");
  const shown = labels.slice(0, LABELS_SHOWN);
  if (labels.length > shown.length) shown.push(`and ${labels.length - shown.length} more`);
  $("join-labels").replaceChildren(...shown.map((label) => make("li", { className: "badge", dir: "auto" }, label)));
  $("join-labels").hidden = !shown.length;
  setNotice("join-notice", "");
  $("name").value = "";
  $("name").focus();
}

/** Tries until the service answers. A refusal leads to the sign-in form, and returns nothing. */
async function lookUp(path, token, open, signal) {
  showView("opening", "Opening your link");
  setText("opening-notice", "One moment.");
  for (let failures = 1; !signal.aborted; failures++) {
    try {
      return await call("GET", path, { token, signal });
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof Refusal) return void open({ notice: token ? BAD_TOKEN : error.message });
      setText("opening-notice", `${UNREACHABLE} Trying again.`);
      await backOff(failures, signal);
    }
  }
}

function onSubmit(id, signal, act) {
  const handle = (event) => {
    event.preventDefault();
    act();
  };
  $(id).addEventListener("submit", handle, { signal });
}
