/** The flow in force, line by line: to switch off, move, change and add to. */
/** @import {Line, Rules, Section, Send} from "./types.js" */
import { t } from "./api.js";
import { attempt, button, dialog, folded, h } from "./dom.js";
import { lineForm, placePicker } from "./rules-line.js";

/** @param {Rules} rules @param {Send} send */
export function flowTab(rules, send) {
  const steps = rules.sections.find((section) => section.steps);
  return [
    button(t("new-line"), () => lineForm(rules.lists, steps?.lines ?? [], send), { class: "main" }),
    ...rules.sections.map((section) => {
      const lines = h(
        "ol",
        {},
        section.lines.map((line) => lineView(line, section, rules, send)),
      );
      return section.steps
        ? h(
            "section",
            {},
            h("h2", {}, section.heading),
            lines,
            h("p", { class: "soft" }, t("together")),
          )
        : folded(section.heading, [section.heading, section.lines.some(differs) && " ✎"], lines);
    }),
  ];
}

/** @param {Line} line */
function differs(line) {
  return !line.on || line.moved || line.origin !== "shipped";
}

/** @param {Line} line @param {Section} section @param {Rules} rules @param {Send} send */
function lineView(line, section, rules, send) {
  const others = section.lines.filter(({ salience }) => salience !== line.salience);
  const saliences = [...new Set(others.map(({ salience }) => salience))];
  const place = saliences.filter((salience) => salience > line.salience).length;
  const move = (/** @type {number} */ to, /** @type {string} */ key, /** @type {string} */ sign) =>
    button(
      sign,
      () =>
        send({
          command: "move",
          rule: line.name,
          above: others.find(({ salience }) => salience === saliences[to])?.name ?? "",
        }),
      {
        class: "quiet",
        "aria-label": t(key),
        "data-key": `${key} ${line.name}`,
        disabled: to < 0 || to > saliences.length,
      },
    );
  const tick = h("input", {
    type: "checkbox",
    checked: line.on,
    "aria-label": t("line-on", line.title || line.text),
    "data-key": `on ${line.name}`,
    onclick: (/** @type {Event} */ event) => {
      event.preventDefault();
      attempt(() => send({ command: "switch", rule: line.name, on: !line.on }));
    },
  });
  const notes = [line.origin !== "shipped" && t(`origin.${line.origin}`), line.moved && t("moved")];
  return h(
    "li",
    {
      class: [
        "line",
        line.on ? "" : "off",
        differs(line) ? "house" : "",
        others.length < section.lines.length - 1 ? "joined" : "",
      ].join(" "),
      "data-rule": line.name,
    },
    h("label", { class: "tick" }, tick),
    button(
      [
        line.title && h("b", {}, `${line.title}. `),
        line.text,
        ...notes.map((note) => note && h("i", { class: "tag" }, note)),
      ],
      () => lineDialog(line, others, section, rules, send),
      { class: "words" },
    ),
    h(
      "div",
      { class: "aside" },
      move(place - 1, "move-up", "▲"),
      move(place + 1, "move-down", "▼"),
    ),
  );
}

/** @param {Line} line @param {Line[]} others @param {Section} section @param {Rules} rules @param {Send} send */
function lineDialog(line, others, section, rules, send) {
  const place = { above: others.find(({ salience }) => salience < line.salience)?.name ?? "" };
  dialog(line.title || line.text, (close) => {
    const picker = placePicker(place, others);
    picker.addEventListener("change", () =>
      attempt(() =>
        send({ command: "move", rule: line.name, above: place.above ?? "" }).then(close),
      ),
    );
    return [
      line.title && h("p", {}, line.text),
      line.form && [
        button(t("change-line"), () => (close(), lineForm(rules.lists, section.lines, send, line))),
        button(t("delete"), () => send({ command: "delete", rule: line.name }).then(close)),
      ],
      others.length > 0 && picker,
      h("h3", {}, t("show-drl")),
      h("p", { class: "soft" }, line.place, line.origin === "hand" && ` · ${t("by-hand")}`),
      h("pre", {}, line.drl),
    ];
  });
}
