// Players' faces. templates/faces.html has the same two as macros.

import { html, svg } from "./dom.js";
import { link } from "./site.js";
import { _ } from "./words.js";

export const FACES = link("/static/art/faces.svg");

/** Those that a person can choose. */
const CHOICES = {
  fox: _("Fox"),
  frog: _("Frog"),
  lion: _("Lion"),
  penguin: _("Penguin"),
  cat: _("Cat"),
  dog: _("Dog"),
  panda: _("Panda"),
  tiger: _("Tiger"),
  owl: _("Owl"),
  rabbit: _("Rabbit"),
  koala: _("Koala"),
  monkey: _("Monkey"),
  elephant: _("Elephant"),
  chick: _("Chick"),
  octopus: _("Octopus"),
  unicorn: _("Unicorn"),
};

/**
 * On a disc of the holder's colour, `--face` wide. A name should be next to it.
 * @param {{face: string, colour?: string}} holder
 */
export function face({ face: id, colour = "" }) {
  const attributes = { class: `face ${colour}`, "data-face": id, "aria-hidden": "true" };
  return svg("svg", attributes, svg("use", { href: `${FACES}#${id}` }));
}

/**
 * @param {string} name of the radio buttons
 * @param {string | null} [current] with none picked, the server chooses
 */
export function facePicker(name, current) {
  const choices = Object.entries(CHOICES).map(([id, label]) => {
    const radio = { type: "radio", name, value: id, checked: id === current, "aria-label": label };
    return html("label", {}, html("input", radio), face({ face: id }));
  });
  return html("fieldset", { class: "faces" }, html("legend", {}, _("Face")), ...choices);
}
