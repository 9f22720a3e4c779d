// Before the game: inviting, taking a seat, and adding this browser's seed.

/** @import { Table } from "../lib/messages.js" */
/** @import { Act } from "./transport.js" */
import { withSeed } from "../dice/kept.js";
import { byId, find, html, redraw } from "../lib/dom.js";
import { recall } from "../lib/storage.js";
import { _ } from "../lib/words.js";
import { invitation } from "./invitation.js";
import { rememberMe } from "./profile.js";
import { areInTeams } from "./seats.js";

const folder = find("#sitting", HTMLDetailsElement);
const form = find("#sit", HTMLFormElement);
const nameField = find("[name=name]", HTMLInputElement, form);
const inputs = [...form.querySelectorAll("input")];
const colours = inputs.filter((input) => input.name === "colour");
const faces = inputs.filter((input) => input.name === "face");
let seeding = false;
/** @type {number | null} */
let seatsHeld = null;

/**
 * @param {Table} table
 * @param {Act} act
 * @param {boolean} free whether the page can send an action just now
 */
export function showSeating(table, act, free) {
  byId("seating").hidden = table.status !== "waiting";
  if (table.status !== "waiting") return;
  // A seed says yes, and looking at an invitation must not.
  const isInvited = table.seats.some((seat) => seat.mine && seat.invited);
  if (free && !seeding && !isInvited && table.can.some(({ kind }) => kind === "seed"))
    addSeed(table, act);

  const open = table.seats.flatMap((seat, number) => (seat.open ? [number] : []));
  const held = table.seats.filter((seat) => seat.mine).length;
  folder.hidden = open.length === 0;
  byId("seating").hidden = folder.hidden && !table.continued && !byId("remedies").hasChildNodes();
  if (held !== seatsHeld) {
    // A newcomer sees the form at once; for someone seated it is the way to add a second player.
    folder.open = held === 0;
    find("summary", HTMLElement, folder).hidden = held === 0;
    nameField.value = held === 0 ? (recall("name") ?? "") : "";
    for (const radio of faces) radio.checked = held === 0 && radio.value === recall("face");
    seatsHeld = held;
  }
  const inviting = open.length > 0 && (held > 0 || table.maker);
  redraw(byId("invitation"), inviting, () => [
    inviting && invitation(_("Send your friends this link, or let them scan the code.")),
  ]);
  if (open.length > 0) offerSeats(table, open, act);
}

/** Whether the form for taking a seat is on show. */
export const isSittingDown = () => !byId("seating").hidden && !folder.hidden && folder.open;

/**
 * @param {Table} table
 * @param {Act} act
 */
async function addSeed(table, act) {
  seeding = true;
  await withSeed(table, (seed) => act({ kind: "seed", seed }));
  seeding = false;
}

/**
 * @param {Table} table
 * @param {number[]} open
 * @param {Act} act
 */
function offerSeats(table, open, act) {
  const { seats } = table;
  for (const radio of colours) {
    radio.disabled = seats.some((seat) => seat.colour === radio.value && !seat.open && !seat.bot);
  }
  if (!colours.some((radio) => radio.checked && !radio.disabled)) {
    for (const radio of colours) radio.checked = radio.value === seats[open[0]].colour;
  }
  // Which seat matters only for whose side one is on.
  const teams = areInTeams(seats) ? [...new Set(open.map((seat) => seats[seat].team))] : [null];
  redraw(byId("sit-buttons"), teams, () =>
    teams.map((team) =>
      html(
        "button",
        { class: "primary", form: "sit", value: team, "data-guard": true },
        team === null ? _("Take a seat") : _("Join team {number}", { number: team + 1 }),
      ),
    ),
  );
  // A seat may have been named for whoever is expected, who then need not type.
  form.onchange = () => {
    const colour = colours.find((radio) => radio.checked)?.value;
    nameField.placeholder = seats.find((seat) => seat.open && seat.colour === colour)?.name ?? "";
  };
  form.dispatchEvent(new Event("change"));
  form.onsubmit = (event) => {
    event.preventDefault();
    const team = event.submitter?.getAttribute("value");
    const colour = colours.find((radio) => radio.checked)?.value;
    const suitable = open.filter((seat) => !team || seats[seat].team === Number(team));
    const seat = suitable.find((each) => seats[each].colour === colour) ?? suitable[0];
    const name = nameField.value;
    const face = faces.find((radio) => radio.checked)?.value;
    if (seatsHeld === 0) rememberMe(name, face);
    withSeed(table, (seed) => act({ kind: "sit", seat, name, face, colour, seed }));
  };
}
