/** The flow in force, line by line: to switch off, move, change and add to. */
/** @import {FlowRow, Line, OwnDeclaration, Rules, Section, Send} from "./types.js" */
import { t } from "./api.js";
import { attempt, button, dialog, folded, h } from "./dom.js";
import { field, pick } from "./fields.js";
import { lineForm, placePicker } from "./rules-line.js";

/** @param {Rules} rules @param {Send} send */
export function flowTab(rules, send) {
  const steps = rules.sections.find((section) => section.steps);
  return [
    button(t("new-line"), () => lineForm(rules.lists, steps?.lines ?? [], send), { class: "main" }),
    ...rules.sections.map((section) => {
      const rows = h(
        "ol",
        {},
        section.rows.map((row) => rowView(row, section, rules, send)),
      );
      return section.steps
        ? h("section", {}, h("h2", {}, section.heading), rows)
        : folded(section.heading, [section.heading, section.lines.some(differs) && " ✎"], rows);
    }),
    rules.declared.length > 0 &&
      h(
        "section",
        { class: "stack" },
        h("h2", {}, t("declared")),
        h(
          "div",
          { class: "chips" },
          rules.declared.map((each) =>
            button(each.text, () => declarationDialog(each, rules, send)),
          ),
        ),
      ),
  ];
}

/** @param {Line} line */
function differs(line) {
  return !line.on || line.moved || line.origin !== "shipped";
}

/** @param {FlowRow} row @param {Section} section */
function linesOf(row, section) {
  return row.rules.flatMap((rule) => section.lines.filter(({ name }) => name === rule));
}

/** @param {string} label @param {Line[]} lines @param {Send} send */
function tick(label, lines, send) {
  const on = lines.some((line) => line.on);
  const box = h("input", {
    type: "checkbox",
    checked: on,
    "aria-label": t("line-on", label),
    "data-key": `on ${lines[0].name}`,
    onclick: (/** @type {Event} */ event) => {
      event.preventDefault();
      attempt(() =>
        send({ command: "switch", rule: lines[0].name, whole: lines.length > 1, on: !on }),
      );
    },
  });
  box.indeterminate = on && lines.some((line) => !line.on);
  return h("label", { class: "tick" }, box);
}

/** @param {FlowRow} row @param {Section} section @param {Rules} rules @param {Send} send */
function rowView(row, section, rules, send) {
  const lines = linesOf(row, section);
  const [first] = lines;
  // Rows of one salience are weighed together, so a move takes it past them all.
  const firsts = section.rows.map((each) => linesOf(each, section)[0]);
  const others = firsts.filter(
    (line, at) => line.salience !== first.salience && line.salience !== firsts[at - 1]?.salience,
  );
  const place = others.filter(({ salience }) => salience > first.salience).length;
  const move = (/** @type {number} */ to, /** @type {string} */ key, /** @type {string} */ sign) =>
    button(
      sign,
      () => send({ command: "move", rule: first.name, whole: true, above: others[to]?.name ?? "" }),
      {
        class: "quiet",
        "aria-label": t(key),
        "data-key": `${key} ${first.name}`,
        disabled: to < 0 || to > others.length,
      },
    );
  const open = (/** @type {Line} */ line) =>
    lineDialog(
      line,
      section.lines.filter(({ salience }) => salience !== line.salience),
      section,
      rules,
      send,
    );
  const eachRule = () =>
    dialog(row.text, (close) => [
      h("h3", {}, t("its-rules")),
      h(
        "ol",
        {},
        lines.map((line) =>
          h(
            "li",
            { class: "line" },
            tick(line.text, [line], (command) => send(command).then(close)),
            button(line.text, () => (close(), open(line)), { class: "words" }),
          ),
        ),
      ),
    ]);
  const notes = new Set(
    lines.flatMap((line) => [
      line.origin !== "shipped" && t(`origin.${line.origin}`),
      line.moved && t("moved"),
    ]),
  );
  const single = lines.length === 1;
  return h(
    "li",
    {
      class: [
        "line",
        lines.some((line) => line.on) ? "" : "off",
        lines.some(differs) ? "house" : "",
      ].join(" "),
      "data-rule": first.name,
    },
    tick(row.text, lines, send),
    button(
      [
        row.number && h("b", {}, `${row.number}. `),
        single && first.title && h("b", {}, `${first.title}. `),
        single ? first.text : row.text,
        ...[...notes].map((note) => note && h("i", { class: "tag" }, note)),
      ],
      single ? () => open(first) : eachRule,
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

/** @param {OwnDeclaration} declaration @param {Rules} rules @param {Send} send */
function declarationDialog({ kind, name, text, lasts }, rules, send) {
  const typed = { command: "redeclare", declared: `${kind}.${name}`, [kind]: text, lasts };
  dialog(text, (close) => [
    field(typed, kind),
    pick(typed, "lasts", t("field.lasts"), rules.lists.blanks[kind].lasts),
    button(t("save"), () => send(typed).then(close), { class: "main" }),
    button(t("delete"), () => send({ ...typed, delete: true }).then(close)),
  ]);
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
      h("p", { class: "soft path" }, line.place, line.origin === "hand" && ` · ${t("by-hand")}`),
      h("pre", {}, line.drl),
    ];
  });
}
