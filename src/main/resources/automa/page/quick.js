/** One enemy's order with no set-up. It leaves the game in progress alone. */
/** @import {Scene} from "./types.js" */
import { call, t } from "./api.js";
import { button, focusTop, h, show, toggle } from "./dom.js";
import { sceneView } from "./scene.js";

const KINDS = ["extra", "shooter", "bruiser", "protagonist"];
const STATES = ["prone", "armed", "low-chi", "no-chi", "inches"];

/** @type {Set<string>} */
const states = new Set();

export function quick() {
  const flip = (/** @type {string} */ state) => {
    if (!states.delete(state)) states.add(state);
    quick();
  };
  show(
    "narrow",
    h("div", { class: "billing", tabindex: -1 }, h("h1", {}, t("quick-title"))),
    h("p", { class: "soft" }, t("quick-states")),
    h(
      "div",
      { class: "chips" },
      STATES.map((state) => toggle(t(`state.${state}`), states.has(state), () => flip(state))),
    ),
    KINDS.map((kind) =>
      button(t(`kind.${kind}`), () => ask(kind, Date.now(), []), { class: "main" }),
    ),
  );
}

/** @param {string} kind @param {number} seed @param {string[]} taps */
async function ask(kind, seed, taps) {
  const request = { kind, seed, taps, states: [...states] };
  /** @type {Scene} */
  const scene = await call("/api/ask", request);
  const again = () => {
    states.delete("prone");
    quick();
    focusTop();
  };
  show(
    "narrow",
    sceneView(
      scene,
      (id) => ask(kind, seed, [...taps, id]),
      (why) => call("/api/ask", { ...request, why }),
    ),
    scene.finished && button(t("quick-again"), again, { class: "main" }),
    button(t("undo"), () => (taps.length > 0 ? ask(kind, seed, taps.slice(0, -1)) : quick()), {
      class: "quiet",
    }),
  );
  focusTop();
}
