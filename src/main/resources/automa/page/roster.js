/** Lists of figures and features, each of which opens its editor. */
/** @import   {Entry, Game, Send} from "./types.js" */
import { t } from "./api.js";
import { button, dot, h } from "./dom.js";
import { editFeature, editFigure } from "./editors.js";
import { placeByTap } from "./map.js";
import { tokenCodes } from "./map-labels.js";
import { fitting, plotControls } from "./packs.js";
import { settingsButton, stateToggles } from "./states.js";
/** @import {Child} from "./dom.js" */

/** @param {Entry[]} entries @param {(entry: Entry) => void} edit @param {(entry: Entry) => Child} beneath @param {Map<string, string>} codes those on the tokens @param {string[]} marks */
function roster(entries, edit, beneath, codes, marks) {
  return h(
    "ul",
    { class: "roster" },
    entries.map((entry) =>
      h(
        "li",
        {},
        button(
          [
            h(
              "span",
              {},
              codes.has(entry.name) &&
                h("span", { class: "code", "data-code": codes.get(entry.name) }),
              dot(entry.colour),
              entry.name,
            ),
            h("span", { class: "soft" }, summary(entry, marks)),
          ],
          () => edit(entry),
          { class: entry.out && "out", "data-key": `piece:${entry.name}` },
        ),
        beneath(entry),
      ),
    ),
  );
}

/** @param {Entry} entry @param {string[]} marks */
function summary(entry, marks) {
  return [
    t(`choice.${entry.kind ?? entry.rank ?? "extra"}`),

    entry.range && t("field.range"),
    ...marks.filter((mark) => entry[mark]).map((mark) => t(`field.${mark}`)),
    ...["wounds", "bonusDice", "uses"]
      .filter((key) => entry[key] != null)
      .map((key) => `${t(`field.${key}`)} ${entry[key]}`),
  ]
    .filter(Boolean)
    .join(" · ");
}

/**
 * One gang's figures, or the features, and the button that adds one.
 * @param {Game} game @param {Send} send @param {string} to which list @param {boolean} playing
 */
export function pieces({ table, packs, declared }, send, to, playing) {
  const scenery = to === "features";
  const open = scenery ? editFeature : editFigure;
  const behaviours = to === "automa" ? fitting(packs, "behaviours", Boolean(table.table)) : [];
  const edit = (/** @type {Entry} */ entry) => {
    const piece = { [scenery ? "feature" : "character"]: entry.name };
    open(entry, {
      playing,
      declared,
      behaviours,
      save: (changed) => send({ command: "edit", ...piece, set: changes(entry, changed) }),
      remove: () => send({ command: "remove", ...piece }),
      moved: table.table || !playing ? undefined : () => send({ command: "moved", ...piece }),
    });
  };
  const save = async (/** @type {Entry} */ set) => {
    await send({ command: "add", to, set });
    if (playing && table.table) placeByTap(table);
  };
  const add = () =>
    open(scenery ? { kind: "prop" } : {}, { declared, behaviours, counted: !playing, save });
  return [
    roster(
      scenery ? table.features : table[to].characters,
      edit,
      ({ name, out }) => playing && !out && stateToggles(declared, name, send),
      table.table ? tokenCodes(table) : new Map(),
      declared.marks,
    ),
    button(t(scenery ? "add-feature" : "add-figure"), add, { class: "quiet" }),
  ];
}

/** @param {string} title @param {...(Child | Child[])} children */
export function panel(title, ...children) {
  return h("section", { class: "panel stack" }, h("h2", {}, title), ...children);
}

/** @param {Game} game @param {Send} send */
export function variantsPanel(game, send) {
  return panel(
    t("variants"),
    plotControls(game.packs, game.table, (set) => send({ command: "set", set })),
    settingsButton(game, send),
  );
}

/** All that can be edited of the game in progress. @param {Game} game @param {Send} send */
export function gamePanels(game, send) {
  const { automa, player } = game.table;
  return [
    panel(automa.name ?? t("enemy-gang"), pieces(game, send, "automa", true)),
    panel(player.name ?? t("your-gang"), pieces(game, send, "player", true)),
    panel(t("features"), pieces(game, send, "features", true)),
    variantsPanel(game, send),
  ];
}

/** Only what was changed, so as not to undo what another device did meanwhile.
 * @param {Entry} before @param {Entry} after */
function changes(before, after) {
  return Object.fromEntries(
    Object.entries(after).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key]),
    ),
  );
}
