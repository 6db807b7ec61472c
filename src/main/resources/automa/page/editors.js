/** Dialogs for one figure or feature, used both in set-up and in mid-game. */
/** @import   {Entry, Pack} from "./types.js" */
/** @import {Child} from "./dom.js" */
import { t } from "./api.js";
import { COLOURS, button, dialog, h, markInput } from "./dom.js";
import { choice, field, numberField, tick } from "./fields.js";
import { behaviourFields } from "./packs.js";
import { answerFields } from "./states.js";

export const MARKS = ["prone", "out", "activated", "focused", "holding"];
const LENGTHS = ["", "short", "medium", "long"];

/**
 * @typedef {object} Actions
 * @property {(entry: Entry) => unknown} save
 * @property {() => unknown} [remove]
 * @property {() => unknown} [moved]
 * @property {Pack[]} [behaviours] those that it may be given
 * @property {import("./types.js").Named[]} [questions] those of the rules, which can be answered here
 * @property {boolean} [playing] it is in a game, so it has a state
 * @property {boolean} [counted] several can be added at once
 */

/** @param {Entry} original @param {Actions} actions */
export function editFigure(original, actions) {
  const figure = structuredClone(original);
  figure.traits = (figure.traits ?? []).map((/** @type {string | Entry} */ trait) =>
    typeof trait === "string" ? { name: trait } : trait,
  );
  const fieldsOf = (/** @type {Entry} */ trait) =>
    traitFields(trait, () => figure.traits.splice(figure.traits.indexOf(trait), 1));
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
        MARKS.map((mark) => tick(figure, mark)),
        numberField(figure, "wounds"),
        numberField(figure, "bonusDice"),
      ),
    h(
      "div",
      { class: "fields" },
      field(figure, "name"),
      choice(figure, "rank", ["extra", "bruiser", "protagonist"]),
      actions.counted && numberField(figure, "count"),
      choice(figure, "colour", ["", ...Object.keys(COLOURS)]),
      ["quality", "combat", "cost"].map((key) => numberField(figure, key)),
      ["move", "range"].map((key) => choice(figure, key, LENGTHS)),
    ),
    answerFields(figure, actions.questions ?? []),
    actions.behaviours?.length ? behaviourFields(figure, actions.behaviours) : null,
    traits,
    button(t("add-trait"), addTrait, { class: "quiet" }),
  ]);
}

/** @param {Entry} trait @param {() => unknown} remove */
function traitFields(trait, remove) {
  /** @type {HTMLElement} */
  const box = h(
    "div",
    { class: "fields panel" },
    field(trait, "name", { label: t("field.trait") }),
    choice(trait, "when", ["", "activation", "shoot", "melee", "defend"]),
    numberField(trait, "chi"),
    numberField(trait, "combat"),
    choice(trait, "within", LENGTHS),
    field(trait, "effect"),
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
      field(feature, "name"),
      choice(feature, "kind", ["prop", "cover", "throwables"]),
      numberField(feature, "uses"),
    ),
    answerFields(feature, actions.questions ?? []),
  ]);
}

/** @param {string} title @param {Actions} actions @param {() => Entry | undefined} entry nothing if it has marked a mistake @param {Child[]} fields */
function editor(title, { save, remove, moved }, entry, fields) {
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
      fields,
      button(t("save"), saveIfSound, { class: "main" }),
      remove && button(t("remove"), then(remove), { class: "quiet" }),
    ];
  });
}
