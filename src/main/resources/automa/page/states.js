/** Controls for the states, questions and settings that manifests declare. */
/** @import {Declared, Entry, Game, Send, State} from "./types.js" */
import { t } from "./api.js";
import { button, dialog, h, toggle } from "./dom.js";
import { pick } from "./fields.js";
import { memoryFields, typed } from "./packs.js";

/** @param {State} state */
function label({ label, on, turns }) {
  return on && turns ? `${label} ${turns}` : label;
}

/** @param {Declared | undefined} declared @param {string} name @returns {State[]} */
function statesOf(declared, name) {
  return declared && Object.hasOwn(declared.states, name) ? declared.states[name] : [];
}

/** Those that a character has, in words. @param {Declared | undefined} declared @param {string} name */
export function stateLabels(declared, name) {
  return statesOf(declared, name)
    .filter(({ on }) => on)
    .map(label);
}

/** One tap gives or clears each. @param {Declared} declared @param {string} character @param {Send} send */
export function stateToggles(declared, character, send, onlyThoseHad = false) {
  const states = statesOf(declared, character).filter(({ on }) => on || !onlyThoseHad);
  return (
    states.length > 0 &&
    h(
      "div",
      { class: "chips states", role: "group", "aria-label": character },
      states.map((state) =>
        toggle(
          label(state),
          state.on,
          () => send({ command: "state", character, state: state.name, on: !state.on }),
          `state:${character}:${state.name}`,
        ),
      ),
    )
  );
}

/** They write into the entry's own copy of its answers. @param {Entry} entry @param {Declared["questions"]} questions */
export function answerFields(entry, questions) {
  if (questions.length === 0) return null;
  entry.answers ??= {};
  const options = [
    { name: "", label: t("unanswered") },
    { name: "true", label: t("yes") },
    { name: "false", label: t("no") },
  ];
  return h(
    "div",
    { class: "stack" },
    questions.map(({ name, label }) =>
      pick(entry.answers, name, label.split("{0}").join(entry.name), options),
    ),
  );
}

/** @param {Game} game @param {Send} send */
export function settingsButton({ declared, table }, send) {
  const slots = declared.settings.filter(typed);
  const open = () => {
    const values = {
      ...Object.fromEntries(slots.map((slot) => [slot.name, slot.default])),
      ...table.settings,
    };
    // A value left as it was goes on following the rules folder.
    const own = () =>
      Object.entries(values).filter(
        ([key, value]) => String(value) !== String(slots.find(({ name }) => name === key)?.default),
      );
    dialog(t("settings"), (close) => [
      memoryFields(values, slots),
      button(
        t("save"),
        () => send({ command: "set", set: { settings: Object.fromEntries(own()) } }).then(close),
        { class: "main" },
      ),
    ]);
  };
  return slots.length > 0 && button(t("settings"), open, { class: "quiet" });
}
