// What the page tells a labeler, in their terms rather than the API's.

const WAKES = "This page carries on by itself";

// A sign, a title and an explanation, for the service's reasons and then for the page's own.
const IDLE = {
  no_items: ["waiting", "No items yet", `Nothing has been added to this project. ${WAKES} when that changes.`],
  waiting_for_labelers: ["waiting", "Waiting for more labelers", `The items need more people than have joined. ${WAKES} when they are here.`],
  waiting_on_others: ["waiting", "Nothing for you right now", `The open items are waiting for other people's answers. ${WAKES} when one needs yours.`],
  finished: ["done", "All done", `Every item is finished. Thank you! ${WAKES} if more are added.`],
  paused: ["halted", "The project is paused", `${WAKES} when it is resumed.`],
  budget_spent: ["halted", "The budget is used up", `The project cannot pay for more answers. ${WAKES} if the budget is raised.`],
  deactivated: ["halted", "You have been taken off this project", `You get no more items for now. Ask the person who runs it if that is a mistake. ${WAKES} if you are let back in.`],
  loading: ["brief", "Looking for the next item", ""],
  offline: ["halted", "Waiting for the connection", `${WAKES} when it is back.`],
  resting: ["halted", "Are you still there?", "Nothing has happened here for a while, so your items go to other people."],
};

const REFUSED = {
  ask_expired: "it came too late, and the item has gone to someone else",
  ask_withdrawn: "the item was withdrawn, or needs no more answers",
  ask_skipped: "you had already skipped that item",
  vote_conflict: "you had already answered that item",
  not_asked: "that item is no longer yours",
};

const STAYS = {
  item_ended: "Too late to undo: that item is finished, so your answer stays.",
  deactivated: "Your answer stays, since you have been taken off this project.",
  no_vote: "That answer no longer counts, so there is nothing to undo.",
};

export const BAD_TOKEN = "This link or token is unknown, or has been revoked. Ask for a new one.";
export const UNREACHABLE = "The service cannot be reached.";
export const SKIP_IS_FINAL = "Too late to undo: the skip has been sent, and is final.";

export function idle(reason) {
  return IDLE[reason] ?? ["waiting", "Nothing to label right now", `${WAKES} when there is.`];
}

export function answers(count) {
  return `${count} ${count === 1 ? "answer" : "answers"}`;
}

export function offline(waiting) {
  if (!waiting) return "You are offline, or the service is. Trying again.";
  return `You are offline. ${answers(waiting)} waiting, to be sent when the connection is back.`;
}

/** The marks keep a right-to-left label from reordering the sentence around it. */
export function quoted(label) {
  return `“\u2068${label}\u2069”`;
}

/** An answer that an older page left in storage has no name. */
function named({ label, name = label }) {
  return quoted(name);
}

export function given(answer) {
  return answer.label === null ? "Skipped." : `Answered ${named(answer)}.`;
}

export function undone(answer) {
  return answer.label === null ? "Skip undone." : `Answer ${named(answer)} undone.`;
}

// The service's own details name the item, whose id can give the answer away.
export function refused(answer, code) {
  const what = answer.label === null ? "Your skip" : `Your answer ${named(answer)}`;
  return `${what} was not counted: ${REFUSED[code] ?? `the service refused it (${code})`}.`;
}

export function notUndone(code) {
  if (!code) return `${UNREACHABLE} Undo again when the connection is back.`;
  return STAYS[code] ?? `The service refused to undo that answer (${code}).`;
}
