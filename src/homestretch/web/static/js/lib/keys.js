// Keyboard shortcuts that work under any layout.

/**
 * The key as a shortcut names it, or "" if the press is the browser's own. Where the layout has
 * no Latin letter or digit on a key, it counts as what a US keyboard has there.
 * @param {KeyboardEvent} event
 */
export function shortcut({ key, code, ctrlKey, metaKey, altKey, shiftKey }) {
  if (ctrlKey || metaKey || altKey) return "";
  if (/^[a-z0-9]$/i.test(key)) return key.toLowerCase();
  const [, printed] = /^(?:Key|Digit)(.)$/.exec(code) ?? [];
  return printed && !shiftKey ? printed.toLowerCase() : key;
}
