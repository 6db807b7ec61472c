/** The form that builds a line. All its lists, and the words round their blanks, are the server's. */
/** @import {Entry, Line, Lists, Rules, Send} from "./types.js" */
import { t } from "./api.js";
import { button, dialog, h } from "./dom.js";
import { field, pick } from "./fields.js";

const NEW = "\n";
const USUAL_PLACE = 400;
const HALF_BUILT = "line";

/** @param {Entry} place @param {Line[]} others */
export function placePicker(place, others) {
  const firsts = others.filter((line, at) => others[at - 1]?.salience !== line.salience);
  return pick(place, "above", t("field.above"), [
    ...firsts.map((line) => ({ name: line.name, label: line.title || line.text })),
    { name: "", label: t("last") },
  ]);
}

/** Opens the form again if the page was reloaded while it was open. @param {Rules} rules @param {Send} send */
export function resumeLine({ lists, sections }, send) {
  const kept = JSON.parse(sessionStorage.getItem(HALF_BUILT) ?? "null");
  const flow = sections.find((section) => section.steps)?.lines ?? [];
  if (kept)
    lineForm(
      lists,
      flow,
      send,
      flow.find(({ name }) => name === kept.rule),
      kept,
    );
}

/** @param {Lists} lists @param {Line[]} flow @param {Send} send @param {Line} [old] @param {Entry} [kept] */
export function lineForm(lists, flow, send, old, kept) {
  const others = flow.filter((line) => line !== old);
  const place = kept?.place ?? {
    above: others.find(({ salience }) => salience < (old?.salience ?? USUAL_PLACE))?.name ?? "",
  };
  /** @type {Entry} */
  const line = structuredClone(
    kept?.line ?? old?.form ?? { target: "opponent", step: "move", clauses: [] },
  );
  const body = h("div", { class: "stack" });

  function draw() {
    const key = document.activeElement?.getAttribute("name");
    const target = lists.targets.find(({ name }) => name === line.target) ?? lists.targets[0];
    const step =
      target.steps.find(({ name }) => name === line.step) ?? target.steps[target.steps.length - 1];
    line.step = step.name;
    line.clauses = line.clauses.filter((/** @type {Entry} */ each) =>
      target.clauses.includes(each.clause),
    );
    const part = (/** @type {string} */ name) =>
      clausesView(name, line, target.clauses, lists, draw);
    const redrawing = (/** @type {HTMLElement} */ control) => {
      control.addEventListener("change", draw);
      return control;
    };
    body.replaceChildren(
      h("fieldset", {}, h("legend", {}, t("when")), part("when")),
      h(
        "fieldset",
        {},
        h("legend", {}, t("then")),
        redrawing(pick(line, "target", t("field.target"), lists.targets)),
        part("which"),
        redrawing(pick(line, "step", t("field.step"), target.steps)),
        step.own && field(line, "words", line.target === "none" ? {} : { label: t("words-at") }),
        part("then"),
      ),
    );
    /** @type {HTMLElement | null} */ (body.querySelector(`select[name="${key}"]`))?.focus();
  }

  draw();
  const box = dialog(t(old ? "change-line" : "new-line"), (close) => [
    field(line, "name"),
    placePicker(place, others),
    body,
    field(line, "reason"),
    button(
      t("save"),
      () => send({ command: "line", rule: old?.name, above: place.above ?? "", line }).then(close),
      { class: "main" },
    ),
  ]);
  const keep = () =>
    sessionStorage.setItem(HALF_BUILT, JSON.stringify({ rule: old?.name, line, place }));
  for (const event of ["input", "change", "click"]) box.addEventListener(event, keep);
  box.addEventListener("close", () => sessionStorage.removeItem(HALF_BUILT));
}

/** @param {string} part @param {Entry} line @param {string[]} allowed @param {Lists} lists @param {() => void} draw */
function clausesView(part, line, allowed, lists, draw) {
  const offered = allowed.filter((name) => lists.clauses[name].part === part);
  const adder = h(
    "select",
    {
      name: `add-${part}`,
      class: "adder",
      "aria-label": t(`add.${part}`),
      onchange: () => {
        const values = lists.clauses[adder.value].blanks.map((blank) => {
          const { choices } = lists.blanks[blank];
          return choices.length > 0 ? { choice: choices[0].name } : { [blank]: "" };
        });
        line.clauses.push({ clause: adder.value, values });
        draw();
      },
    },
    h("option", { value: "" }, t(`add.${part}`)),
    offered.map((name) =>
      h("option", { value: name }, lists.clauses[name].pattern.replace(/\{\d\}/g, "…")),
    ),
  );
  /** @type {Entry[]} */
  const clauses = line.clauses;
  return [
    ...clauses
      .filter(({ clause }) => offered.includes(clause))
      .map((each) => clauseView(each, clauses, lists, draw)),
    offered.length > 0 && adder,
  ];
}

/** @param {Entry} each @param {Entry[]} clauses @param {Lists} lists @param {() => void} draw */
function clauseView(each, clauses, lists, draw) {
  const remove = () => clauses.splice(clauses.indexOf(each), 1);
  const { pattern, blanks } = lists.clauses[each.clause];
  const gap = (/** @type {number} */ at) => {
    const { choices, open } = lists.blanks[blanks[at]];
    const select = h(
      "select",
      {
        name: `${each.clause}-${at}`,
        "aria-label": pattern.replace(/\{\d\}/g, "…"),
        onchange: () => {
          each.values[at] = select.value === NEW ? { [blanks[at]]: "" } : { choice: select.value };
          draw();
        },
      },
      [...choices, ...(open ? [{ name: NEW, label: t("a-new-one") }] : [])].map(({ name, label }) =>
        h("option", { value: name, selected: name === (each.values[at].choice ?? NEW) }, label),
      ),
    );
    return select;
  };
  return h(
    "div",
    { class: "clause" },
    h(
      "p",
      {},
      pattern
        .replace(/["「](\{\d\})["」]/g, "$1")
        .split(/\{(\d)\}/)
        .map((piece, at) => (at % 2 ? gap(Number(piece)) : piece)),
    ),
    button("✕", () => (remove(), draw()), { class: "quiet", "aria-label": t("remove") }),
    blanks.flatMap((blank, at) => {
      const value = each.values[at];
      const { lasts } = lists.blanks[blank];
      if (!(blank in value)) return [];
      value.lasts ??= lasts[0]?.name;
      const duration = lasts.length > 0 && pick(value, "lasts", t("field.lasts"), lasts);
      // One that is named in several clauses has one duration.
      if (duration)
        duration.addEventListener("change", () => {
          const twins = clauses
            .flatMap(({ values }) => values)
            .filter((other) => other !== value && other[blank] && other[blank] === value[blank]);
          twins.forEach((twin) => (twin.lasts = value.lasts));
          if (twins.length > 0) draw();
        });
      return [field(value, blank), duration];
    }),
  );
}
