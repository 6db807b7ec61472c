/** "That was wrong": the player chooses the right step, and the moment is kept as a test. */
/** @import {Named, Step} from "./types.js" */
import { call, t } from "./api.js";
import { button, dialog, h, tell } from "./dom.js";
import { pick } from "./fields.js";

/** @param {Step} step @param {{revision: number, step: number}} moment @param {(id: string) => Promise<void>} tap */
export async function correct(step, moment, tap) {
  /** @type {{steps: (Named & {targets: string[]})[]}} */
  const { steps } = await call("/api/game/wrong", moment);
  const right = { verb: steps[0].name, target: step.target };
  const target = h("div", {});
  const draw = () => {
    const targets = steps.find(({ name }) => name === right.verb)?.targets ?? [];
    right.target = targets.find((name) => name === right.target) ?? targets[0];
    const options = targets.map((name) => ({ name, label: name }));
    target.replaceChildren(
      targets.length > 0 ? pick(right, "target", t("field.target"), options) : "",
    );
  };
  const verb = pick(right, "verb", t("field.step"), steps);
  verb.addEventListener("change", draw);
  draw();
  const ownWay = step.buttons.find(({ id }) => id.startsWith("other:"));
  dialog(t("wrong-title", step.character), (close) => [
    h("p", { class: "soft" }, h("s", {}, step.text)),
    verb,
    target,
    button(
      t("keep-test"),
      async () => {
        await call("/api/game/wrong", { ...moment, ...right });
        close();
        tell(t("kept-test"), ownWay && button(ownWay.label, () => tap(ownWay.id)));
      },
      { class: "main" },
    ),
  ]);
}
