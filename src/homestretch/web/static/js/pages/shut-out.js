// Someone who may not come in can still delete their data.

import { bindDialogs } from "../lib/dialogs.js";
import { byId } from "../lib/dom.js";
import { askToErase } from "./erasing.js";

byId("erase").addEventListener("click", askToErase);
bindDialogs({});
