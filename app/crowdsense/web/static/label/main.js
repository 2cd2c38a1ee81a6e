// Decides what the page shows. Opening a target ends all that the one before had started.

import { accountOf, aimAt, forget, lastTarget, takeSeat, targetIn } from "./accounts.js";
import { Desk } from "./desk.js";
import { askForLink, checkToken, offerInvitation } from "./door.js";
import { offerMenu } from "./menu.js";
import { $, showView } from "./screen.js";
import { BAD_TOKEN } from "./wording.js";

const SIGNED_OUT = { notice: "You are signed out.", tone: "good" };

let current = new AbortController();

function startOver() {
  current.abort();
  current = new AbortController();
  return current.signal;
}

function open(target) {
  const signal = startOver();
  const account = accountOf(target);
  aimAt(target);
  if (account) work(account, signal);
  else if (target.token) checkToken(target.token, open, signal);
  else if (target.join) offerInvitation(target.join, open, signal);
  else askForLink(target, open, signal);
}

function work(account, signal) {
  takeSeat(account, () => standBy({ account: account.id }), signal);
  // The account stays, so that its invitation does not enrol a second labeler in its place.
  const desk = new Desk(account, () => open({ notice: BAD_TOKEN }), signal);
  const onSignedOut = () => {
    forget(account);
    open(SIGNED_OUT);
  };
  offerMenu(account, desk, onSignedOut, signal);
}

function standBy(target) {
  if (!accountOf(target)) return open(SIGNED_OUT);
  const signal = startOver();
  showView("elsewhere", "Labeling in another tab");
  $("take-over").addEventListener("click", () => open(target), { signal });
  $("take-over").focus();
}

/** Takes a link's secret out of the address, where it could be seen or passed on. */
function takeLink() {
  const target = targetIn(location.hash);
  if (target) history.replaceState(null, "", location.pathname);
  return target;
}

addEventListener("hashchange", () => {
  const target = takeLink();
  if (target) open(target);
});
// A page that the Back button restores has missed what other tabs did meanwhile.
addEventListener("pageshow", (event) => event.persisted && open(lastTarget()));
open(takeLink() ?? lastTarget());
