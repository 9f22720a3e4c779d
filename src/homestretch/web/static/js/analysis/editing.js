// Changing the tree: a move's mark and comment, promoting a variation, and deleting.

/** @import { Node } from "./tree.js" */
import { ask, closeDialogs, openDialog } from "../lib/dialogs.js";
import { byId, find, put, toast } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { everyNode, nesting, remove, reorder, variationsAround } from "./tree.js";

/**
 * Whether a record could still hold the tree. If not, it says so.
 * @param {Node} root
 */
export function isShallowEnough(root) {
  const count = Number(byId("analysis").dataset.deepest);
  const fits = nesting(root) <= count;
  if (!fits) toast(_("Variations can lie only {count} deep. Promote one first.", { count }));
  return fits;
}

/**
 * @param {Node} root
 * @param {() => Node} current
 * @param {(shown: Node) => void} changed
 */
export function createEditor(root, current, changed) {
  const comment = find("#comment", HTMLTextAreaElement);
  const marks = [...byId("marks").querySelectorAll("input")];

  function open() {
    const node = current();
    put(byId("note-title"), node.parent ? node.move : _("The first position"));
    comment.value = node.comment;
    for (const each of marks) each.checked = each.value === node.mark;
    byId("marks").hidden = byId("delete").hidden = !node.parent;
    byId("promote").hidden = byId("make-main").hidden = variationsAround(node).length === 0;
    openDialog("note");
  }

  /** @param {number} levels how many of the variations round the move, from the innermost */
  function promote(levels) {
    closeDialogs();
    const firsts = variationsAround(current()).slice(0, levels);
    const places = firsts.map((first) => reorder(first, 0));
    if (!isShallowEnough(root))
      for (const [at, each] of firsts.entries()) reorder(each, places[at]);
    else if (firsts.length > 0) changed(current());
  }

  function deleteFromHere() {
    const node = current();
    const { parent } = node;
    if (!parent) return;
    const count = everyNode(node).length;
    const cut = () => {
      closeDialogs();
      remove(node);
      changed(parent);
    };
    if (count === 1 && !node.comment) return cut();
    const question = _("Delete {move} and all that follows it? Moves in all: {count}", {
      move: node.move,
      count,
    });
    ask(question, _("Delete"), cut, true);
  }

  comment.addEventListener("input", () => {
    current().comment = comment.value;
    changed(current());
  });
  byId("marks").addEventListener("change", () => {
    current().mark = marks.find(({ checked }) => checked)?.value ?? "";
    changed(current());
  });
  byId("promote").addEventListener("click", () => promote(1));
  byId("make-main").addEventListener("click", () => promote(Number.POSITIVE_INFINITY));
  byId("delete").addEventListener("click", deleteFromHere);

  function writeComment() {
    open();
    comment.focus();
  }

  return { open, writeComment, promote: () => promote(1), deleteFromHere };
}
