/** A fight's sums and odds, with each side's die to tap in. */
/** @import {Fight} from "./types.js" */
import { t } from "./api.js";
import { button, dot, h } from "./dom.js";

const FACES = [1, 2, 3, 4, 5, 6];

/** Those tapped in so far, which outlast a switch. */
const faces = [0, 0];

export function forgetDice() {
  faces.fill(0);
}

/**
 * @param {Fight} fight
 * @param {Map<string, string>} colours by figure's name
 * @param {(faces: number[]) => Promise<void>} [rolled] without it, no dice are offered
 */
export function fightView(fight, colours, rolled) {
  /** @param {number} side @param {string} name */
  const die = (side, name) => {
    const keys = FACES.map((face) =>
      button(
        String(face),
        () => {
          faces[side] = face;
          keys.forEach((key, at) => key.setAttribute("aria-pressed", String(at + 1 === face)));
          return faces.every(Boolean) && rolled?.([...faces]);
        },
        { "aria-pressed": String(faces[side] === face), "data-die": `${side}:${face}` },
      ),
    );
    return h("div", { class: "die", role: "group", "aria-label": t("die-of", name) }, keys);
  };
  return h(
    "div",
    { class: "fight" },
    fight.sides.map(({ name, role, total }, side) =>
      h(
        "div",
        { class: "fighter" },
        h("p", {}, dot(colours.get(name)), h("b", {}, name), ` ${role}`),
        h("b", { class: "total" }, total),
        rolled && die(side, name),
      ),
    ),
  );
}

/** How the totals are made up, and what they are likely to come to. @param {Fight} fight */
export function oddsView(fight) {
  return h(
    "div",
    { class: "stack" },
    fight.sides.map(({ name, parts }) =>
      h("p", { class: "soft" }, h("b", {}, name), ` ${parts.join(" · ")}`),
    ),
    h(
      "div",
      { class: "odds", "aria-hidden": "true" },
      [fight.win, fight.tie, fight.lose].map((share) => h("span", { style: `flex:${share}` })),
    ),
    h("p", {}, fight.odds),
    h("p", { class: "soft" }, `${t("tap-dice")} ${fight.note}`),
  );
}
