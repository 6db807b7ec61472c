/** What the last change did: situations that go differently, the tests, and the win rate. */
/** @import {Preview, Send, TestResult} from "./types.js" */
import { t } from "./api.js";
import { button, folded, h } from "./dom.js";

/** @param {Preview["progress"]} progress @param {() => unknown} stop */
export function progressBar(progress, stop) {
  const label = progress?.label ?? t("preview-begins");
  return h(
    "div",
    { class: "working" },
    h("label", {}, label, h("progress", { value: progress?.done, max: progress?.whole })),
    button(t("stop"), stop, { class: "quiet" }),
  );
}

/** @param {Preview | undefined} preview @param {(command: string) => Promise<void>} work @param {Send} send */
export function effectTab(preview, work, send) {
  if (!preview) return [];
  const lines = (/** @type {string[]} */ texts) => texts.map((text) => h("p", {}, text));
  return [
    preview.troubles.length > 0 && h("div", { class: "notice broken" }, lines(preview.troubles)),
    preview.stopped &&
      !preview.progress &&
      h(
        "p",
        {},
        t("stopped"),
        " ",
        button(t("again"), () => work("again"), { class: "quiet" }),
      ),
    preview.differences && h("h2", {}, preview.differences),
    ...preview.situations.map(({ given, before, now }) =>
      h(
        "div",
        { class: "panel situation" },
        h("div", { class: "soft" }, lines(given)),
        h("div", {}, h("h3", {}, t("before")), lines(before)),
        h("div", { class: "house" }, h("h3", {}, t("now")), lines(now)),
      ),
    ),
    preview.winRates.length > 0 && h("div", { class: "panel win-rates" }, lines(preview.winRates)),
    button(t("win-rate"), () => work("win-rate"), { disabled: Boolean(preview.progress) }),
    preview.tests && h("h2", {}, preview.tests),
    preview.corrections.length > 0
      ? h("h3", {}, t("corrections"))
      : preview.tests && h("p", { class: "soft" }, t("how-to-test")),
    ...preview.corrections.flatMap((test) => [
      testView(
        test,
        button(t("delete"), () => send({ command: "forget", file: test.file })),
      ),
      test.question && questionView(test, send),
    ]),
    preview.failures.length > 0 &&
      h("div", {}, h("h3", {}, t("other-failures")), h("p", { class: "soft" }, t("samples-fail"))),
    ...preview.failures.map((test) => testView(test)),
    preview.unlisted > 0 && h("p", { class: "soft" }, t("more-failures", preview.unlisted)),
  ];
}

/** @param {TestResult} test @param {Send} send */
function questionView({ file, question, answers = [] }, send) {
  return h(
    "div",
    { class: "panel" },
    h("p", { class: "soft" }, t("as-it-was")),
    h("p", {}, question),
    h(
      "div",
      { class: "chips" },
      answers.map((label, answer) =>
        button(label, () => send({ command: "answer", file, answer })),
      ),
    ),
  );
}

/** @param {TestResult} test @param {HTMLElement} [more] */
function testView(test, more) {
  const verdict = test.passed ? `✓ ${t("passes")}` : `✗ ${t("fails")}`;
  return folded(
    `${test.file} ${test.name}`,
    [
      h("b", { class: test.passed ? "passes" : "error" }, verdict),
      ` ${test.name}`,
      test.passedBefore && h("i", { class: "tag" }, t("newly-fails")),
    ],
    h("pre", {}, test.lines.join("\n") || test.file),
    more,
  );
}
