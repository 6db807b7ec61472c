/** Dialogs for one figure or feature, used both in set-up and in mid-game. */
/** @import   {Entry, Pack, Slot} from "./types.js" */
/** @import {Child} from "./dom.js" */
import { t } from "./api.js";
import { button, dialog, h, markInput } from "./dom.js";
import { choice, field, numberField, tick } from "./fields.js";
import { behaviourFields } from "./packs.js";
import { answerFields } from "./states.js";

/**
 * @typedef {object} Actions
 * @property {import("./types.js").Declared} declared
 * @property {(entry: Entry) => unknown} save
 * @property {() => unknown} [remove]
 * @property {() => unknown} [moved]
 * @property {Pack[]} [behaviours] those that it may be given
 * @property {(close: () => void) => Child} [more] taps that take effect at once
 * @property {boolean} [playing] it is in a game, so it has a state
 * @property {boolean} [counted] several can be added at once
 */

/** @param {Entry} original @param {Actions} actions */
export function editFigure(original, actions) {
  const { forms, marks } = actions.declared;
  const figure = structuredClone(original);
  figure.traits = (figure.traits ?? []).map((/** @type {string | Entry} */ trait) =>
    typeof trait === "string" ? { name: trait } : trait,
  );
  const fieldsOf = (/** @type {Entry} */ trait) =>
    traitFields(trait, forms.trait, () => figure.traits.splice(figure.traits.indexOf(trait), 1));
  const traits = h("div", { class: "stack" }, figure.traits.map(fieldsOf));
  const addTrait = () => traits.append(fieldsOf(figure.traits[figure.traits.push({}) - 1]));
  const finished = () => {
    const nameless = figure.traits.findIndex((/** @type {Entry} */ trait) => !trait.name);
    const input = traits.children[nameless]?.querySelector("input");
    if (input) markInput(input, t("trait-needs-name"));
    return input ? undefined : figure;
  };
  editor(original.name ?? t("add-figure"), actions, finished, [
    actions.playing &&
      h(
        "div",
        { class: "fields" },
        marks.map((mark) => tick(figure, mark)),
        form(figure, forms.counters),
      ),
    h(
      "div",
      { class: "fields" },
      form(figure, forms.figure),
      actions.counted && numberField(figure, "count"),
      !actions.playing && tick(figure, "reserve"),
    ),
    answerFields(figure, actions.playing ? actions.declared.questions : []),
    actions.behaviours?.length ? behaviourFields(figure, actions.behaviours) : null,
    traits,
    button(t("add-trait"), addTrait, { class: "quiet" }),
  ]);
}

/** A control for each field, as its type says. @param {Entry} entry @param {Slot[]} fields */
function form(entry, fields) {
  return fields.map(({ name, type, choices, default: usual }) => {
    const words =
      type === "length" ? ["short", "medium", "long"] : choices.map((each) => each.name);
    if (words.length > 0) return choice(entry, name, [...new Set([usual ?? "", ...words])]);
    return type === "flag" ? tick(entry, name) : field(entry, name, { number: type !== "text" });
  });
}

/** @param {Entry} trait @param {Slot[]} fields @param {() => unknown} remove */
function traitFields(trait, fields, remove) {
  /** @type {HTMLElement} */
  const box = h(
    "div",
    { class: "fields panel" },
    field(trait, "name", { label: t("field.trait") }),
    form(trait, fields.slice(1)),
    button(t("remove-trait"), () => (remove(), box.remove()), { class: "quiet wide" }),
  );
  return box;
}

/** @param {Entry} original @param {Actions} actions */
export function editFeature(original, actions) {
  const feature = structuredClone(original);
  editor(original.name ?? t("add-feature"), actions, () => feature, [
    h(
      "div",
      { class: "fields" },
      form(feature, actions.declared.forms.feature),
      actions.playing && actions.declared.places.map((place) => tick(feature, place)),
    ),
    answerFields(feature, actions.playing ? actions.declared.questions : []),
  ]);
}

/** @param {string} title @param {Actions} actions @param {() => Entry | undefined} entry nothing if it has marked a mistake @param {Child[]} fields */
function editor(title, { save, remove, moved, more }, entry, fields) {
  dialog(title, (close) => {
    const then = (/** @type {() => unknown} */ action) => async () => {
      await action();
      close();
    };
    const saveIfSound = () => {
      const sound = entry();
      return sound && then(() => save(sound))();
    };
    return [
      moved && button(t("moved"), then(moved)),
      more?.(close),
      fields,
      button(t("save"), saveIfSound, { class: "main" }),
      remove && button(t("remove"), then(remove), { class: "quiet" }),
    ];
  });
}
