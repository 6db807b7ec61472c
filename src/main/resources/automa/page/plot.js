/** A game's plot: choosing it, the briefing, the goal in view, and the recap. */
/** @import {Briefing, Entry, Game, Recap, Send} from "./types.js" */
import { address, call, t } from "./api.js";
import { attempt, button, dialog, h } from "./dom.js";
import { pick } from "./fields.js";
import { panel } from "./roster.js";
import { inPlay } from "./table.js";

const PARTS = ["plot", "location", "complication", "attacker", "gang"];

/** The command that rolls a whole new game. */
export const ROLL_ALL = { command: "deal", roll: PARTS };

/** Set-up's choices. The location and the gang have panels of their own. @param {Game} draft @param {Send} send */
export function plotPanel({ table, packs, briefing }, send) {
  const named = (/** @type {string} */ kind, /** @type {string} */ none) => [
    { name: "none", label: t(none) },
    ...packs.filter((pack) => pack.kind === kind),
  ];
  /** @param {string} part @param {{name: string, label: string}[]} options */
  const row = (part, options) => {
    const chosen = { [part]: table[part] };
    const select = pick(chosen, part, t(`part.${part}`), options);
    select.addEventListener("change", () => attempt(() => send({ command: "deal", ...chosen })));
    return h("div", { class: "rolled" }, select, rollButton(part, send));
  };
  const sides = ["player", "automa"].map((name) => ({ name, label: t(`attacker.${name}`) }));
  return panel(
    t("plot"),
    button(t("new-game"), () => send(ROLL_ALL), { class: "main", "data-key": "new-game" }),
    !briefing && h("p", { class: "soft" }, t("new-game-hint")),
    row("plot", named("plots", "no-plot")),
    row("complication", named("complications", "none")),
    briefing && [row("attacker", sides), ...briefingText(briefing, false)],
  );
}

/** @param {string} part @param {Send} send */
export function rollButton(part, send) {
  return button("⚄", () => send({ command: "deal", roll: [part] }), {
    class: "quiet",
    "aria-label": t("roll-again", t(`part.${part}`)),
    "data-key": `roll:${part}`,
  });
}

/** @param {Briefing} briefing @param {boolean} open whether what to put where is on show */
function briefingText({ story, role, goal, complication, setUp }, open) {
  return [
    story && h("p", {}, h("i", {}, story)),
    h("p", {}, h("b", {}, role), " ", goal),
    complication && h("p", {}, complication),
    h(
      "details",
      { open },
      h("summary", {}, t("put-out")),
      setUp.map((line) => h("p", { class: "soft" }, line)),
    ),
  ];
}

/** @param {Briefing} briefing @param {boolean} beginning */
export function showBriefing(briefing, beginning) {
  dialog(briefing.title, () => briefingText(briefing, beginning));
}

/** The goal and the turns left, which open the briefing. @param {Game} game */
export function goalBar({ briefing, scene }) {
  return (
    briefing &&
    scene.kind !== "over" &&
    button(
      [h("b", {}, briefing.turns || briefing.title), h("span", {}, briefing.aim)],
      () => showBriefing(briefing, scene.turn === 1),
      { class: "goal", title: t("briefing"), "data-key": "goal" },
    )
  );
}

/** What the player's figures can do to the plot's pieces. @param {Game} game @param {Send} send */
export function plotButtons({ briefing, scene, table }, send) {
  /** @type {Entry[]} */
  const own = table.player.characters;
  const who = (/** @type {string} */ carrying) =>
    dialog(t("who-carries"), (close) =>
      own
        .filter((figure) => inPlay(table, figure) && !figure.carrying && !figure.prone)
        .map(({ name: character }) =>
          button(character, () =>
            send({ command: "edit", character, set: { carrying } }).then(close),
          ),
        ),
    );
  const buttons = (briefing?.taps ?? []).map(({ kind, piece, label }) =>
    button(label, () =>
      kind === "pick-up"
        ? who(piece)
        : send({ command: "edit", feature: piece, set: { out: true } }),
    ),
  );
  return scene.kind === "player" && buttons.length > 0 && h("div", { class: "chips" }, buttons);
}

/** @param {Send} send */
export function endButton(send) {
  const choose = () =>
    dialog(t("end-game"), (close) =>
      ["automa", "player", "draw"].map((winner) =>
        button(t(`end.${winner}`), () => send({ command: "end", winner }).then(close)),
      ),
    );
  return button(t("end-game"), choose, { class: "quiet" });
}

/** It fills itself in, since a long game takes a moment to tell. */
export function recapView() {
  const section = panel(t("recap"));
  const lines = (/** @type {string[]} */ all) => all.map((line) => h("p", {}, line));
  attempt(async () => {
    /** @type {Recap} */
    const { turns, turningPoint, cast } = await call("/api/game/recap");
    section.append(
      h("p", {}, h("b", {}, turningPoint)),
      h("a", { class: "button", href: address("/api/game/recap.html") }, t("save-recap")),
      ...turns.map((turn) =>
        h(
          "div",
          { class: "recap" },
          h("h3", {}, turn.heading),
          lines(turn.lines),
          turn.map && h("img", { src: turn.map, alt: turn.heading }),
        ),
      ),
      ...cast.map((gang) =>
        h("div", { class: "recap" }, h("h3", {}, gang.name), lines(gang.lines)),
      ),
    );
  });
  return section;
}
