// The server writes times in UTC. This puts them in the reader's zone.

const STYLES = {
  full: { dateStyle: "medium", timeStyle: "medium" },
  seconds: { timeStyle: "medium" },
  minutes: { timeStyle: "short" },
  hours: { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" },
  days: { month: "short", day: "numeric" },
};

export function localize(root) {
  for (const time of root.querySelectorAll("time")) {
    const moment = new Date(time.dateTime);
    time.title = moment.toLocaleString(undefined, STYLES.full);
    if (time.dataset.local) time.textContent = moment.toLocaleString(undefined, STYLES[time.dataset.local]);
  }
}
