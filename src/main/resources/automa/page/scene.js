/** Shows one scene: who acts, the order so far, and what to tap. It knows nothing of the rules. */
/** @import {Button, Row, Scene, Step} from "./types.js" */
import { t } from "./api.js";
import { button, dialog, dot, folded, h } from "./dom.js";
import { fightView, oddsView } from "./fight.js";
import { explain } from "./why.js";

const MAIN_BUTTONS = ["done", "end-turn", "go"];
const CHANGE_SUMS = ["switch", "kind", "loser"];
const NOTICE_BUTTONS = ["dismiss", "before", "roll-morale", "roll-your-morale"];

/** @typedef {(id: string) => Promise<void>} Tap */

/**
 * @param {Scene} scene
 * @param {Tap} tap
 * @param {(step: number) => Promise<any>} why
 * @param {Map<string, string>} colours by figure's name
 * @param {string[]} states the actor's
 * @param {(faces: number[]) => Promise<void>} [rolled] takes a fight's two dice
 * @param {(step: number) => Promise<void>} [wrong] corrects a step
 */
export function sceneView(scene, tap, why, colours = new Map(), states = [], rolled, wrong) {
  const { actor } = scene;
  const aboutNotices = (/** @type {Row} */ row) => NOTICE_BUTTONS.includes(row.kind);
  /** @param {(row: Row) => unknown} wanted */
  const rows = (wanted) => scene.rows.filter(wanted).map((row) => rowView(row, tap, colours));
  // With the sums on show, what changes them comes after the ways of settling the fight.
  const changesSums = (/** @type {Row} */ row) => scene.fight && CHANGE_SUMS.includes(row.kind);
  const asking = !(scene.finished && scene.kind === "fight") && !scene.fight;
  const hints = scene.hints.map((hint) => h("p", { class: "soft" }, hint));
  return h(
    "section",
    { class: "stack scene", "data-kind": scene.kind },
    h(
      "div",
      { class: "stack", tabindex: -1 },
      scene.notices.length > 0 &&
        h(
          "div",
          { class: "notice" },
          scene.notices.map((notice) => h("p", {}, notice)),
          rows(aboutNotices),
        ),
      h(
        "div",
        { class: scene.reaction ? "billing reaction" : "billing" },
        scene.reaction && h("p", {}, t("reaction")),
        h("h1", {}, actor ? [dot(actor.colour), actor.name] : scene.question),
        actor && h("p", {}, [actor.rank, ...actor.traits, ...states].join(" · ")),
      ),
      scene.notes.length > 0 &&
        h(
          "div",
          { class: "soft" },
          scene.notes.map((note) => h("p", {}, note)),
        ),
      scene.steps.length > 0 &&
        h(
          "ol",
          {},
          scene.steps.map((step, at) =>
            stepView(step, scene, tap, () => why(at), wrong && (() => wrong(at))),
          ),
        ),
      scene.fight && fightView(scene.fight, colours, rolled),
      actor && asking && scene.question && h("h2", { class: "question" }, scene.question),
      !scene.fight && hints,
    ),
    !scene.finished &&
      rows(
        (row) => !aboutNotices(row) && !changesSums(row) && !row.unlikely && row.kind !== "by-eye",
      ),
    scene.rows.some((row) => row.unlikely) &&
      folded("unlikely", [t("other-targets")], ...rows((row) => row.unlikely)),
    rows((row) => row.kind === "by-eye"),
    scene.fight && [...rows(changesSums), ...hints, oddsView(scene.fight)],
  );
}

/** @param {Step} step @param {Scene} scene @param {Tap} tap @param {() => Promise<any>} why @param {() => Promise<void>} [wrong] */
function stepView(step, scene, tap, why, wrong) {
  const others = scene.steps.some(({ character }) => character !== scene.actor?.name);
  const instead = () =>
    dialog(step.text, (close) => [
      step.buttons.map((each) => tapButton(each, (id) => tap(id).then(close))),
      wrong && button(t("wrong"), () => (close(), wrong()), { class: "quiet" }),
    ]);
  return h(
    "li",
    { class: "step" },
    h("span", { class: "number" }, String(step.number)),
    h(
      "div",
      {},
      others && h("p", { class: "soft" }, step.character),
      h("p", { class: "order" }, step.text),
      step.effects && h("p", {}, h("b", {}, step.effects)),
      h("p", { class: "soft" }, step.why, step.cost && h("b", { class: "cost" }, step.cost)),
    ),
    h(
      "div",
      { class: "aside" },
      button("⋯", instead, { class: "quiet", "aria-label": t("instead"), title: t("instead") }),
      button(t("why"), () => explain(step.text, why()), { class: "quiet" }),
    ),
  );
}

/** @param {Row} row @param {Tap} tap @param {Map<string, string>} colours */
function rowView(row, tap, colours) {
  return h(
    "div",
    {
      class: row.label && row.kind === "answer" && row.buttons.length > 1 ? "row bands" : "row",
      "data-row": row.kind,
      role: "group",
      "aria-label": row.label || null,
    },
    row.label && h("p", {}, dot(colours.get(row.label)), row.label),
    h(
      "div",
      { class: "chips" },
      row.buttons.map((each) => tapButton(each, tap, colours.get(each.label))),
    ),
  );
}

/** @param {Button} each @param {Tap} tap @param {string} [colour] */
function tapButton({ id, kind, label }, tap, colour) {
  return button([dot(colour), label], () => tap(id), {
    "data-id": id,
    class: MAIN_BUTTONS.includes(kind) ? "main" : kind === "react" && "quiet",
  });
}
