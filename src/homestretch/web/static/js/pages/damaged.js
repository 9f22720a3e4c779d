// The page of a saved game that cannot be opened.

import { refusal, send } from "../lib/api.js";
import { ask, bindDialogs } from "../lib/dialogs.js";
import { byId, toast } from "../lib/dom.js";
import { link } from "../lib/site.js";
import { _ } from "../lib/words.js";

function remove() {
  send(`/api/v1/records/${byId("damaged").dataset.id}`, { method: "DELETE" }).then(
    () => location.replace(link("/")),
    (error) => toast(refusal(error).message),
  );
}

bindDialogs({ ask: () => ask(_("Delete this game for good?"), _("Delete"), remove, true) });
