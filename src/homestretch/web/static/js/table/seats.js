// Who is at the table.

/** @import { Seat, Table } from "../lib/messages.js" */
import { byId, html, mark, redraw } from "../lib/dom.js";
import { _, botName } from "../lib/words.js";

/** @param {Seat} seat */
function condition(seat) {
  if (seat.resigned) return _("Resigned");
  if (seat.bot) return botName(seat.bot);
  if (seat.open) return _("Open seat");
  if (seat.away) return _("Bot stands in");
  if (seat.mine) return _("You");
  return seat.connected ? _("Online") : _("Not connected");
}

/**
 * @param {Table} table
 * @param {number | null} active whose turn is being shown
 * @param {number[] | undefined} home how many pieces each seat has brought in
 */
export function showSeats({ seats, spectators }, active, home) {
  const inTeams = new Set(seats.map((seat) => seat.team)).size < seats.length;
  redraw(byId("seats"), [seats, active, home], () =>
    seats.map((seat, number) => {
      const label = _("Team {number}", { number: seat.team + 1 });
      const team =
        inTeams &&
        html(
          "span",
          { class: "team", role: "img", "aria-label": label, title: label },
          String(seat.team + 1),
        );
      const count = home?.[number] ?? 0;
      return html(
        "li",
        {
          class: `seat ${seat.colour} ${seat.open ? "open" : ""}`,
          "aria-current": number === active && "true",
        },
        mark(seat.colour),
        html("b", { dir: "auto", title: seat.name }, seat.name),
        count > 0 &&
          html(
            "span",
            { class: "score", role: "img", "aria-label": _("{count} home", { count }) },
            `⌂${count}`,
          ),
        html("small", {}, team, condition(seat)),
      );
    }),
  );
  byId("spectators").textContent = spectators ? _("Watching: {count}", { count: spectators }) : "";
}
