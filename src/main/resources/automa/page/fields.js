/** Form controls that write straight into an entry of a table file. An empty one writes null. */
/** @import {Entry} from "./types.js" */
import { t } from "./api.js";
import { h } from "./dom.js";

/**
 * @param {Entry} entry
 * @param {string} key
 * @param {{label?: string, number?: boolean}} [options]
 */
export function field(entry, key, { label = t(`field.${key}`), number = false } = {}) {
  const input = h("input", {
    name: key,
    // A length that has been converted has more places than a tape.
    value: typeof entry[key] === "number" ? Number(entry[key].toFixed(2)) : entry[key],
    inputmode: number && "numeric",
    autocomplete: "off",
    oninput: () => (entry[key] = input.value.trim() || null),
  });
  return h("label", { class: !number && "wide" }, label, input);
}

/** @param {Entry} entry @param {string} key */
export function numberField(entry, key) {
  return field(entry, key, { number: true });
}

/** An angle is stored as 65536 to the turn. @param {Entry} entry @param {string} key @param {string} label @param {number} usual */
export function degreesField(entry, key, label, usual) {
  const degree = 65536 / 360;
  const typed = { [key]: Number(((entry[key] ?? usual) / degree).toFixed(1)) };
  const shown = field(typed, key, { label: `${label} (°)`, number: true });
  shown.addEventListener("input", () => {
    const degrees = Number(String(typed[key]).normalize("NFKC"));
    entry[key] = Number.isNaN(degrees) ? typed[key] : Math.round(degrees * degree);
  });
  return shown;
}

/**
 * A value that is not among the choices, such as a range of 24cm, is offered too.
 * @param {Entry} entry
 * @param {string} key
 * @param {string[]} choices
 */
export function choice(entry, key, choices, label = t(`field.${key}`)) {
  const now = String(entry[key] ?? choices[0]);
  const named = (/** @type {string} */ name) => ({
    name,
    label: Number(name)
      ? String(Number(Number(name).toFixed(2)))
      : t(`choice.${name}`).replace(/^choice\./, "") || "—",
  });
  return pick(entry, key, label, [...new Set([...choices, now])].map(named));
}

/** @param {Entry} entry @param {string} key @param {string} label @param {{name: string, label: string}[]} options */
export function pick(entry, key, label, options, usual = options[0]?.name) {
  const now = String(entry[key] ?? usual);
  const select = h(
    "select",
    { name: key, onchange: () => (entry[key] = select.value || null) },
    options.map(({ name, label }) => h("option", { value: name, selected: name === now }, label)),
  );
  return h("label", {}, label, select);
}

/** @param {Entry} entry @param {string} key */
export function tick(entry, key, label = t(`field.${key}`)) {
  const input = h("input", {
    type: "checkbox",
    name: key,
    checked: Boolean(entry[key]),
    onchange: () => (entry[key] = input.checked),
  });
  return h("label", { class: "tick" }, input, label);
}
