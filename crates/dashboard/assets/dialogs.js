// Questions, secrets and passing messages.

import { on, one } from "./dom.js";

const TOAST_MILLISECONDS = 4000;
const CARRIED_TOAST = "toast";
let toastTimer = 0;

/**
 * Opens one of the layout's dialogs, and resolves to the value of the button that closed it.
 * @param {HTMLDialogElement} dialog
 * @param {string} title
 * @param {string} text
 * @returns {Promise<string>}
 */
function show(dialog, title, text) {
  one(dialog, "h2", HTMLElement).textContent = title;
  one(dialog, "p", HTMLElement).textContent = text;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

/**
 * @param {string} title
 * @param {string} consequence
 * @param {HTMLElement} button The one that was pressed, whose label the answer repeats.
 * @returns {Promise<boolean>}
 */
export async function confirm(title, consequence, button) {
  const dialog = one(document, "#confirm", HTMLDialogElement);
  const yes = one(dialog, "[value=yes]", HTMLElement);
  yes.textContent = button.textContent;
  yes.className = button.matches(".danger") ? "danger solid" : "primary";
  return (await show(dialog, `${title}?`, consequence)) === "yes";
}

/**
 * Shows a secret, and takes it out of the page afterwards.
 * @param {string} title
 * @param {string} advice
 * @param {string} secret
 */
export async function reveal(title, advice, secret) {
  const dialog = one(document, "#reveal", HTMLDialogElement);
  const slot = one(dialog, "pre", HTMLElement);
  slot.textContent = secret;
  await show(dialog, title, advice);
  slot.textContent = "";
}

/**
 * @param {string} message
 * @param {"good" | "bad"} tone
 */
export function toast(message, tone = "good") {
  const box = one(document, "#toast", HTMLElement);
  // Shown anew, it rises above any open dialog.
  box.togglePopover(false);
  box.togglePopover(true);
  box.className = tone;
  box.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => box.togglePopover(false), TOAST_MILLISECONDS * (tone === "bad" ? 3 : 1));
}

/** @param {string} message */
export function toastOnNextPage(message) {
  sessionStorage.setItem(CARRIED_TOAST, message);
}

/** @param {HTMLElement} source */
async function copy(source) {
  try {
    await navigator.clipboard.writeText(source.textContent ?? "");
    toast("Copied");
  } catch {
    // Over plain HTTP there is no clipboard.
    getSelection()?.selectAllChildren(source);
    toast("Selected. Copy it with your keyboard or menu");
  }
}

export function startDialogs() {
  on("click", "[data-open]", (button) => {
    if (button.nextElementSibling instanceof HTMLDialogElement) button.nextElementSibling.showModal();
  });
  on("click", "[data-close]", (button) => button.closest("dialog")?.close());
  on("click", "[data-copy]", (button) => copy(one(button.parentElement ?? button, "pre", HTMLElement)));

  const carried = sessionStorage.getItem(CARRIED_TOAST);
  sessionStorage.removeItem(CARRIED_TOAST);
  if (carried) toast(carried);
}
