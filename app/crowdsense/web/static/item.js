// Shows an item's payload as the labeling page does.

import { parseJson, showPayload } from "./payload.js";

const json = document.getElementById("json");
if (json) showPayload(document.getElementById("payload"), parseJson(json.textContent));
