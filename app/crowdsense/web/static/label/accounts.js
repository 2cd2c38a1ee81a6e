// Who is signed in. The browser keeps every labeler's token, and each tab which of them it is for.
//
// A target is what a tab should open: {token}, {join} with an invitation's code, or {account}.

import { inBrowser, inTab } from "./storage.js";

/** The target in a link, or in the part of one from its #. */
export function targetIn(link) {
  const fields = new URLSearchParams(link.split("#")[1]);
  const join = fields.get("join") ?? /\/v1\/join\/([^/?#]+)/.exec(link)?.[1];
  if (fields.get("token")) return { token: fields.get("token").trim() };
  return join ? { join } : null;
}

/** A new tab carries on as the labeler who worked last. */
export function lastTarget() {
  return inTab.get("target") ?? inBrowser.get("target") ?? {};
}

/** Kept before it is checked, since the address no longer holds it for a reload. */
export function aimAt(target) {
  inTab.set("target", target);
}

/** `id` names whatever is stored for a labeler, and stays the same with a new token. */
export function remember({ token, project, labeler }, invitation) {
  const id = JSON.stringify([project, labeler]);
  inBrowser.set(`account.${id}`, { id, token, project, labeler });
  if (invitation) inBrowser.set(`invitation.${invitation}`, id);
  return { account: id };
}

export function accountOf(target) {
  const id = target.account ?? (target.join && inBrowser.get(`invitation.${target.join}`));
  return id ? inBrowser.get(`account.${id}`) : null;
}

export function forget(account) {
  inBrowser.set(`account.${account.id}`, null);
  inBrowser.set(`seat.${account.id}`, null);
}

/** Of a labeler's tabs only the newest works, or each would show the same items. */
export function takeSeat(account, onTaken, signal) {
  aimAt({ account: account.id });
  inBrowser.set("target", { account: account.id });
  const seat = `seat.${account.id}`;
  const own = Math.random();
  inBrowser.set(seat, own);
  inBrowser.watch(seat, (holder) => holder !== own && onTaken(), signal);
}
