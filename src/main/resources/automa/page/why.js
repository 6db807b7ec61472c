/** Walks the flow as far as a step. The rules and their code are behind a fold. */
import { t } from "./api.js";
import { dialog, folded, h } from "./dom.js";

/**
 * @typedef {{rule: string, file: string, line: number}} Rule
 * @typedef {{number: string, text: string, chosen: boolean}} Said
 * @typedef {Rule & {lines: Said[], rolls?: string[], passedOver: (Rule & {condition: string, saw: string[]})[]}} Why
 */

/** The first answer can take seconds, so the dialog opens before it comes.
 * @param {string} title @param {Promise<Why>} asked */
export async function explain(title, asked) {
  const body = h("div", { class: "stack why", "aria-live": "polite" }, t("thinking"));
  dialog(title, () => [body]);
  const why = await asked;
  body.replaceChildren(
    h(
      "ol",
      {},
      why.lines.map(({ number, text, chosen }) =>
        h(
          "li",
          { class: "said" },
          h("b", {}, number && `${number}. `),
          h(chosen ? "b" : "span", {}, text),
        ),
      ),
    ),
    ...(why.rolls ?? []).map((roll) => h("p", {}, roll)),
    folded("why", [t("for-authors")], code(why)),
  );
}

/** @param {Why} why */
function code(why) {
  return h(
    "div",
    { class: "stack" },
    h("p", {}, why.rule && [t("chosen-by"), " ", ...named(why)]),
    why.passedOver.length > 0 && h("h3", {}, t("passed-over")),
    h(
      "ul",
      {},
      why.passedOver.map((miss) =>
        h(
          "li",
          {},
          named(miss),
          h("code", {}, `✗ ${miss.condition}`),
          miss.saw.map((value) => h("p", { class: "soft" }, value)),
        ),
      ),
    ),
  );
}

/** @param {Rule} rule */
function named({ rule, file, line }) {
  return [h("b", {}, rule), h("span", { class: "soft" }, ` ${file}:${line}`)];
}
