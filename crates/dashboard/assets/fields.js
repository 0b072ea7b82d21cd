// From a form's controls to the API's fields, and from a refusal back to its control.

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement | HTMLFieldSetElement} Control */
/** @typedef {Record<string, any>} Fields */

/**
 * The named controls that belong to a form or a row, and not to a row within it.
 * @param {Element} scope
 * @returns {Control[]}
 */
function controlsOf(scope) {
  const named = /** @type {NodeListOf<Control>} */ (scope.querySelectorAll("[name]"));
  return [...named].filter((control) => control.closest("form, .row") === scope);
}

/**
 * A decimal times `factor`, if that is a whole number. Other text goes as it is, for the API to refuse.
 * @param {string} text
 * @param {string} factor
 * @returns {number | string}
 */
function scaled(text, factor) {
  const [, whole, fraction = ""] = /^(?=.*\d)(\d*)(?:\.(\d*))?$/.exec(text) ?? [];
  if (whole === undefined) return text;
  const [product, divisor] = [BigInt(whole + fraction) * BigInt(factor), 10n ** BigInt(fraction.length)];
  return product % divisor === 0n ? Number(product / divisor) : `${text} × ${factor}`;
}

/**
 * An amount stays the text that was typed.
 * @param {Control} control
 * @returns {unknown}
 */
export function valueOf(control) {
  if (control instanceof HTMLFieldSetElement) {
    if (control.matches(".rows")) return [...control.querySelectorAll(".row")].map(read);
    return [...control.querySelectorAll("input")].filter((box) => box.checked).map((box) => box.value);
  }
  if (control instanceof HTMLInputElement && control.type === "checkbox") return control.checked;
  const unit = control.closest("[data-duration]")?.querySelector("select")?.value;
  const factor = control.closest("[data-percent]") ? "100" : unit;
  if (control instanceof HTMLTextAreaElement) return control.value;
  return factor ? scaled(control.value.trim(), factor) : control.value.trim();
}

/**
 * @param {Element} scope A form, or one of its rows.
 * @returns {Fields}
 */
export function read(scope) {
  /** @type {Fields} */
  const fields = {};
  for (const control of controlsOf(scope)) {
    const value = valueOf(control);
    const path = control.name.split(".");
    const name = path.pop() ?? "";
    // At the top a blank may clear a setting. Further in, the API wants it left out.
    if (value === "" && (path.length > 0 || scope.matches(".row"))) continue;
    path.reduce((parent, step) => (parent[step] ??= {}), fields)[name] = value;
  }
  return fields;
}

/**
 * @param {Element} scope
 * @param {string} field Such as `amount` or `heirs[1].bps`.
 * @returns {Control | undefined}
 */
function find(scope, field) {
  const [, name, index, rest] = /^([^[]*)(?:\[(\d+)\]\.?(.*))?$/.exec(field) ?? [];
  const control = controlsOf(scope).find((it) => it.name === name && it.type !== "hidden");
  const row = rest ? control?.querySelectorAll(".row")[Number(index)] : undefined;
  return (row && find(row, rest)) ?? control;
}

/** @param {HTMLFormElement} form */
export function clearErrors(form) {
  form.querySelectorAll(".error").forEach((error) => error.remove());
  for (const control of form.querySelectorAll("[aria-invalid]")) {
    control.removeAttribute("aria-invalid");
    control.removeAttribute("aria-describedby");
  }
}

/**
 * The API names a field and its units as programs know them. This names them as the form does.
 * @param {string} message
 * @param {string} field
 * @param {Control} control
 * @returns {string}
 */
function reword(message, field, control) {
  const label = control.closest(".field")?.querySelector(".label, legend, .check")?.textContent;
  if (!label || !message.startsWith(`${field} `)) return message;
  const problem = message.slice(field.length + 1).replace(/^required/, "is required");
  const [, least, most] = /whole number between (\d+) and (\d+)/.exec(problem) ?? [];
  if (most && control.closest("[data-percent]")) {
    return `“${label}” must be from ${Number(least) / 100}% to ${Number(most) / 100}%, with at most two decimals`;
  }
  return `“${label}” ${problem}${most && control.closest("[data-duration]") ? " seconds" : ""}`;
}

/**
 * Puts a refusal beside the field that it blames, or else above the buttons.
 * @param {HTMLFormElement} form
 * @param {string} message
 * @param {string} field
 * @returns {HTMLElement}
 */
export function showError(form, message, field = "") {
  const error = Object.assign(document.createElement("p"), { className: "error", role: "alert" });
  const control = find(form, field);
  error.textContent = control ? reword(message, field, control) : message;
  if (!control) {
    form.querySelector(".buttons")?.before(error);
    return error;
  }
  error.id = `error-${Date.now()}`;
  control.setAttribute("aria-invalid", "true");
  control.setAttribute("aria-describedby", error.id);
  (control.closest(".row") ?? control.closest(".field")?.lastElementChild)?.after(error);
  control.focus();
  return error;
}
