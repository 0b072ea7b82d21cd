// Lookups that say what they find.

/**
 * The first match, which the markup guarantees.
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function one(root, selector, type) {
  const found = root.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`The page has no ${selector}`);
  return found;
}

/**
 * Handles an event on whatever matches, now or after a refresh.
 * @param {string} type
 * @param {string} selector
 * @param {(element: HTMLElement, event: Event) => unknown} handle
 */
export function on(type, selector, handle) {
  /** @param {Event} event */
  const listener = (event) => {
    const element = event.target instanceof Element ? event.target.closest(selector) : null;
    if (element instanceof HTMLElement) handle(element, event);
  };
  // Some events, such as a dialog's close, don't bubble.
  document.addEventListener(type, listener, { capture: true });
}
