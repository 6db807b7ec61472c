/** Shows the rule behind a step, and why the lines above it were passed over. */
import { t } from "./api.js";
import { dialog, h } from "./dom.js";

/**
 * @typedef {{rule: string, file: string, line: number}} Rule
 * @typedef {Rule & {rolls?: string[], passedOver: (Rule & {condition: string, saw: string[]})[]}} Why
 */

/** The first answer can take seconds, so the dialog opens before it comes.
 * @param {string} title @param {Promise<Why>} asked */
export async function explain(title, asked) {
  const body = h("div", { class: "stack why", "aria-live": "polite" }, t("thinking"));
  dialog(title, () => [body]);
  const why = await asked;
  body.replaceChildren(
    h("p", {}, why.rule && [t("chosen-by"), " ", ...named(why)]),
    ...(why.rolls ?? []).map((roll) => h("p", {}, roll)),
    h("h3", {}, why.passedOver.length > 0 && t("passed-over")),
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
