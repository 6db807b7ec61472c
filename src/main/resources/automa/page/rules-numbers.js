/** The numbers, with those that are assumed first, in the order of the rulebook's pages. */
/** @import {NumberRow, Rules, Send} from "./types.js" */
import { t } from "./api.js";
import { attempt, button, dialog, h, toggle } from "./dom.js";
import { field } from "./fields.js";

const OTHER = "\n";

/** @param {Rules} rules @param {Send} send */
export function numbersTab({ numbers }, send) {
  const list = (/** @type {boolean} */ toCheck) =>
    h(
      "ul",
      {},
      numbers.filter((each) => each.toCheck === toCheck).map((each) => row(each, send)),
    );
  return [
    h("h2", {}, t("to-check", numbers.filter(({ assumed }) => assumed).length)),
    h("p", { class: "soft" }, t("to-check-hint")),
    list(true),
    h("h2", {}, t("other-numbers")),
    list(false),
  ];
}

/** @param {NumberRow} number @param {Send} send */
function row(number, send) {
  const { key, label, toCheck, assumed, page } = number;
  const standing = toCheck && t(assumed ? "assumed" : "confirmed");
  return h(
    "li",
    { class: "number-row", "data-number": key },
    h("p", {}, label, h("span", { class: "soft" }, [page, standing].filter(Boolean).join(" · "))),
    control(number, send),
    toCheck &&
      button("✓", () => send({ command: "confirm", key, on: assumed }), {
        "aria-pressed": String(!assumed),
        "aria-label": t("confirm", label),
        "data-key": `confirm ${key}`,
      }),
  );
}

/** @param {NumberRow} number @param {Send} send */
function control({ key, label, value, values, choices, length, whole, fixed }, send) {
  if (values) {
    const flip = (/** @type {string} */ name) =>
      values.includes(name) ? values.filter((each) => each !== name) : [...values, name];
    return h(
      "div",
      { class: "chips small" },
      choices.map(({ name, label }) =>
        toggle(label, values.includes(name), () =>
          send({ command: "number", key, values: flip(name) }),
        ),
      ),
    );
  }
  const set = (/** @type {string} */ typed) => send({ command: "number", key, value: typed });
  const attributes = {
    "aria-label": label,
    "data-key": `value ${key}`,
    disabled: fixed,
    onchange: async () => {
      const chosen = input.value;
      await attempt(() => (chosen === OTHER ? otherLength(label, set) : set(chosen)));
      // If it is still on show, it was not taken.
      input.value = value;
    },
  };
  const options = [
    ...choices,
    ...(choices.some(({ name }) => name === value) ? [] : [{ name: value, label: value }]),
    ...(length ? [{ name: OTHER, label: t("other-length") }] : []),
  ];
  const input =
    choices.length > 0
      ? h(
          "select",
          attributes,
          options.map(({ name, label }) =>
            h("option", { value: name, selected: name === value }, label),
          ),
        )
      : h("input", { ...attributes, value, inputmode: whole && "numeric", autocomplete: "off" });
  return input;
}

/** @param {string} label @param {(typed: string) => Promise<void>} set */
function otherLength(label, set) {
  const typed = { value: "" };
  dialog(label, (close) => [
    field(typed, "value", { label: `${t("field.value")} (15cm, 6in)` }),
    button(t("save"), () => set(typed.value ?? "").then(close), { class: "main" }),
  ]);
}
