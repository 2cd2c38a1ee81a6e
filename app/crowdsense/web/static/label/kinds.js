// All that differs between the kinds of question. Each kind is a module that exports:
//
//   QUESTION                 what to ask if the project does not say
//   showItem(card, payload)  fills the card, which may not be on the page yet
//   offer(ask, choose)       shows the controls, and returns the one that needs the focus, if any
//
// The controls call `choose(label, name)` with what the service gets, and what the labeler knows it as.

import * as label from "./kinds/label.js";
import * as number from "./kinds/number.js";
import * as pair from "./kinds/pair.js";

export const KINDS = { label, number, pair };
