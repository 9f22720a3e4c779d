// The page of a saved game that cannot be opened.

import { attempt, send } from "../lib/api.js";
import { ask, bindDialogs } from "../lib/dialogs.js";
import { byId } from "../lib/dom.js";
import { link } from "../lib/site.js";
import { _ } from "../lib/words.js";

const remove = () =>
  attempt(async () => {
    await send(`/api/v1/records/${byId("damaged").dataset.id}`, { method: "DELETE" });
    location.replace(link("/"));
  });

bindDialogs({ ask: () => ask(_("Delete this game for good?"), _("Delete"), remove, true) });
