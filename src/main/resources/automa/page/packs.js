/** Controls for variants, objectives, behaviours and events, all built from the packs' manifests. */
/** @import {Entry, Game, Pack, Send, Slot} from "./types.js" */
import { t } from "./api.js";
import { button, dialog, h, toggle } from "./dom.js";
import { degreesField, field, pick, tick } from "./fields.js";
import { figures, inPlay } from "./table.js";

/** The packs that count for these automa characters.
 * @param {Pack[]} packs @param {Entry} table @param {Entry[]} figures */
export function packsOf(packs, table, figures) {
  return packs.filter(
    ({ kind, name }) =>
      kind === "game" ||
      (kind === "variants" && table.variants?.includes(name)) ||
      (kind === "plots" && table.plot === name) ||
      (kind === "complications" && table.complication === name) ||
      (kind === "behaviours" && figures.some(({ behaviour }) => behaviour === name)),
  );
}

/** @param {Pack[]} packs @param {string} kind @param {boolean} mapped */
export function fitting(packs, kind, mapped) {
  return packs.filter((pack) => pack.kind === kind && (mapped || !pack.needsMap));
}

/** @param {string} name of a variant, which goes on if it is off and off if it is on */
function switching(name) {
  return (/** @type {Entry} */ { variants = [] }) => ({
    variants: variants.includes(name)
      ? variants.filter((/** @type {string} */ each) => each !== name)
      : [...variants, name],
  });
}

/**
 * @param {Pack[]} packs
 * @param {Entry} table with a name for each figure
 * @param {(changes: Entry) => unknown} set
 */
export function plotControls(packs, table, set) {
  /** @type {string[]} */
  const on = table.variants ?? [];
  const used = packsOf(packs, table, table.automa.characters);
  const slots = used.flatMap((pack) => pack.gangMemory).filter(typed);
  const remember = () => {
    const memory = { ...table.automa.memory };
    dialog(t("gang-memory"), (close) => [
      memoryFields(memory, slots),
      button(t("save"), async () => (await set({ memory }), close()), { class: "main" }),
    ]);
  };
  return [
    h(
      "div",
      { class: "chips" },
      fitting(packs, "variants", Boolean(table.table)).map(({ name, label }) =>
        toggle(label, on.includes(name), () => set(switching(name))),
      ),
    ),
    ...used.map(
      ({ kind, label, about }) =>
        about &&
        kind !== "plots" &&
        kind !== "complications" &&
        h("p", { class: "soft" }, `${label}: ${about}`),
    ),
    ...objectives(
      used.flatMap((pack) => pack.objectives),
      table,
      set,
    ),
    slots.length > 0 && button(t("gang-memory"), remember, { class: "quiet" }),
  ];
}

/** @param {Entry} objective @param {boolean} listed */
function listing(objective, listed) {
  const differs = (/** @type {Entry} */ { kind, target }) =>
    kind !== objective.kind || target !== objective.target;
  return (/** @type {Entry} */ { objectives = [] }) => ({
    objectives: [...objectives.filter(differs), ...(listed ? [objective] : [])],
  });
}

/** @param {Pack["objectives"]} kinds @param {Entry} table @param {(changes: Entry) => unknown} set */
function objectives(kinds, table, set) {
  /** @type {Entry[]} */
  const listed = table.objectives ?? [];
  /** @type {Record<string, Entry[]>} */
  const pieces = {
    feature: table.features,
    opponent: table.player.characters,
    friend: table.automa.characters,
  };
  const add = () =>
    dialog(t("add-objective"), (close) =>
      kinds.map(({ name: kind, label, about }) =>
        h(
          "div",
          { class: "row" },
          h("p", {}, label),
          h(
            "div",
            { class: "chips" },
            pieces[about].length === 0 && h("p", { class: "soft" }, t("no-target")),
            pieces[about].map(({ name: target }) =>
              button(target, async () => (await set(listing({ kind, target }, true)), close()), {
                disabled: listed.some((each) => each.kind === kind && each.target === target),
                "data-objective": `${kind} ${target}`,
              }),
            ),
          ),
        ),
      ),
    );
  const row = (/** @type {Entry} */ objective) =>
    button(
      `${kinds.find(({ name }) => name === objective.kind)?.label ?? objective.kind} · ${objective.target} ✕`,
      () => set(listing(objective, false)),
      { title: t("remove") },
    );
  return kinds.length === 0
    ? []
    : [
        h(
          "div",
          { class: "chips" },
          listed.map(row),
          button(t("add-objective"), add, { class: "quiet" }),
        ),
      ];
}

/** A choice of behaviour, and then that behaviour's memory. @param {Entry} figure @param {Pack[]} behaviours */
export function behaviourFields(figure, behaviours) {
  const details = h("div", {});
  const fillIn = () => {
    const pack = behaviours.find(({ name }) => name === figure.behaviour);
    if (pack) figure.memory ??= {};
    details.replaceChildren(pack ? memoryFields(figure.memory, pack.memory.filter(typed)) : "");
  };
  fillIn();
  const choice = pick(figure, "behaviour", t("field.behaviour"), [
    { name: "", label: t("the-flow") },
    ...behaviours,
  ]);
  choice.addEventListener("change", () => {
    figure.memory = null;
    fillIn();
  });
  return h("div", { class: "stack" }, h("div", { class: "fields" }, choice), details);
}

/** Points and rectangles are placed on the map instead. @param {Slot} slot */
export function typed({ type }) {
  return type !== "point" && type !== "rectangles";
}

/** @param {Entry} memory @param {Slot[]} slots */
export function memoryFields(memory, slots) {
  return h(
    "div",
    { class: "fields" },
    slots.map(({ name, label, type, choices, angle, default: usual }) => {
      if (angle) return degreesField(memory, name, label, usual);
      if (type === "choice") return pick(memory, name, label, choices, usual);
      if (type === "flag")
        return tick(Object.assign(memory, { [name]: memory[name] ?? usual }), name, label);
      return field(memory, name, { label, number: type !== "text" });
    }),
  );
}

/** A button for each event that the game's packs declare. @param {Game} game @param {Send} send */
export function eventButtons({ packs, table }, send) {
  const gang = figures(table).filter((figure) => !table.player.characters.includes(figure));
  const buttons = packsOf(packs, table, gang).flatMap((pack) =>
    pack.events.map(({ name: event, label, about }) => {
      const who = () =>
        dialog(label, (close) =>
          gang
            .filter(
              (figure) => inPlay(table, figure) && packsOf([pack], table, [figure]).length > 0,
            )
            .map(({ name }) =>
              button(name, () => send({ command: "event", event, character: name }).then(close)),
            ),
        );
      return button(label, about === "character" ? who : () => send({ command: "event", event }), {
        "data-key": `event:${event}`,
      });
    }),
  );
  return (
    buttons.length > 0 &&
    h("div", { class: "chips events", role: "group", "aria-label": t("events") }, buttons)
  );
}
