// One request searches for a fixed time. This carries the search on until the page is full.

import { fetchPage } from "./live.js";

const rows = document.getElementById("rows");
const further = () => document.querySelector("#onward [rel=next]");

while (further() && rows.children.length < rows.dataset.most) {
  // After a failure the link is still there to click.
  const page = await fetchPage(further().href).catch(() => null);
  if (!page) break;
  rows.append(...page.getElementById("rows").children);
  document.getElementById("onward").replaceWith(page.getElementById("onward"));
  document.getElementById("none").hidden = Boolean(rows.children.length || further());
}
if (further()) further().textContent = "Next page";
