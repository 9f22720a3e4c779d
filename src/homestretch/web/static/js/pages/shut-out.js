// Someone who may not come in can still delete their data.

import { byId } from "../lib/dom.js";
import { askToErase } from "./erasing.js";

byId("erase").addEventListener("click", askToErase);
