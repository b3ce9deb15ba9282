// Changes a part of the page to new HTML, but keeps the elements that are still there. The focus, a
// screen reader's place, scrolling and half-typed text then stay as they are.

/**
 * @param {Element} element
 * @param {string} html
 */
// biome-ignore lint/correctness/noUnusedVariables: The script that follows this one uses it.
function patch(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  patchChildren(element, template.content);
}

/**
 * @param {Node} parent
 * @param {Node} model
 */
function patchChildren(parent, model) {
  const wanted = [...model.childNodes];
  for (const surplus of [...parent.childNodes].slice(wanted.length)) surplus.remove();
  for (const [index, node] of wanted.entries()) {
    const old = parent.childNodes[index];
    if (!old) {
      parent.appendChild(node);
    } else if (old instanceof Element && node instanceof Element && old.tagName === node.tagName && old.id === node.id) {
      // Only the reader opens and closes a `details` element.
      const names = new Set([...old.getAttributeNames(), ...node.getAttributeNames()]);
      names.delete("open");
      for (const name of names) {
        const value = node.getAttribute(name);
        if (value === null) old.removeAttribute(name);
        else if (value !== old.getAttribute(name)) old.setAttribute(name, value);
      }
      patchChildren(old, node);
    } else if (!old.isEqualNode(node)) {
      old.replaceWith(node);
    }
  }
}
