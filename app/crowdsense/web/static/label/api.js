// Calls to the service. An error that is no `Refusal` means that the call may or may not have arrived.

import { parseJson } from "../payload.js";

const PATIENCE_MS = 15_000;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 10_000;

/** The service has said no, and would again. */
export class Refusal extends Error {
  constructor(status, problem) {
    super(problem.detail);
    this.status = status;
    this.code = problem.code;
  }
}

export async function call(method, path, { token, body, wait = 0, signal, keepalive } = {}) {
  // A connection that has dropped in silence never fails by itself.
  const patience = AbortSignal.timeout(PATIENCE_MS + wait * 1000);
  const response = await fetch(`/v1${path}${wait ? `?wait=${wait}` : ""}`, {
    method,
    headers: {
      Accept: "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body && { "Content-Type": "application/json" }),
    },
    body: body && JSON.stringify(body),
    signal: signal ? AbortSignal.any([signal, patience]) : patience,
    keepalive,
  });
  const answer = parseJson(await response.text());
  if (response.ok) return answer;
  // Without a code it is a proxy that answered, and not the service.
  const final = response.status < 500 && ![408, 429].includes(response.status) && answer.code;
  throw final ? new Refusal(response.status, answer) : new Error(`HTTP ${response.status}`);
}

/** Makes `post(path, body, options)` for a labeler's project. */
export function poster({ token, project }, onRevoked) {
  return async (path, body, options) => {
    try {
      const address = `/projects/${encodeURIComponent(project)}/${path}`;
      return await call("POST", address, { token, body, ...options });
    } catch (error) {
      if (error.status === 401) onRevoked();
      throw error;
    }
  };
}

/** Waits longer with each failure, but not once the network is back or `signal` is aborted. */
export function backOff(failures, signal) {
  const longest = Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LAST_RETRY_MS);
  return new Promise((resolve) => {
    // Uneven, so that a crowd does not come back to a restarted service all at once.
    const over = AbortSignal.timeout(Math.round(longest * (0.5 + Math.random() / 2)));
    const until = AbortSignal.any([signal, over]);
    if (until.aborted) resolve();
    until.addEventListener("abort", resolve);
    addEventListener("online", resolve, { signal: until });
  });
}
