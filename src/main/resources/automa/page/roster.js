/** Lists of figures and features, each of which opens its editor. */
/** @import   {Entry, Game, Send} from "./types.js" */
import { t } from "./api.js";
import { button, dot, h } from "./dom.js";
import { editFeature, editFigure } from "./editors.js";
import { figureButtons, pieceButtons } from "./hands.js";
import { placeByTap } from "./map.js";
import { tokenCodes } from "./map-labels.js";
import { fitting, plotControls } from "./packs.js";
import { settingsButton, stateToggles } from "./states.js";
import { carrierOf, inPlay, listed } from "./table.js";
/** @import {Child} from "./dom.js" */

/** @param {Entry[]} entries @param {(entry: Entry) => void} edit @param {(entry: Entry) => Child | Child[]} beneath @param {Map<string, string>} codes those on the tokens @param {Game} game */
function roster(entries, edit, beneath, codes, game) {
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
            h("span", { class: "soft" }, summary(entry, game)),
          ],
          () => edit(entry),
          {
            class: entry.out ? "out" : !inPlay(game.table, entry) && "absent",
            "data-key": `piece:${entry.name}`,
          },
        ),
        beneath(entry),
      ),
    ),
  );
}

/** @param {Entry} entry @param {Game} game */
function summary(entry, { table, declared }) {
  const carrier = carrierOf(table, entry);
  return [
    t(`choice.${entry.kind ?? entry.rank ?? "extra"}`),

    entry.range && !entry.disarmed && t("field.range"),
    entry.carrying && t("carrying", entry.carrying),
    carrier && t("carried-by", carrier.name),
    ...declared.marks.filter((mark) => entry[mark]).map((mark) => t(`field.${mark}`)),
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
export function pieces(game, send, to, playing) {
  const { table, packs, declared } = game;
  const scenery = to === "features";
  const open = scenery ? editFeature : editFigure;
  const behaviours =
    scenery || to === "player" ? [] : fitting(packs, "behaviours", Boolean(table.table));
  const edit = (/** @type {Entry} */ entry) => {
    const piece = { [scenery ? "feature" : "character"]: entry.name };
    open(entry, {
      playing,
      declared,
      behaviours,
      save: (changed) => send({ command: "edit", ...piece, set: changes(entry, changed) }),
      remove: () => send({ command: "remove", ...piece }),
      more: (close) =>
        playing &&
        (scenery
          ? stateToggles(declared, entry.name, (command) => send(command).then(close))
          : figureButtons(game, entry, send, close)),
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
      listed(table, to),
      edit,
      (entry) =>
        playing && [
          pieceButtons(game, entry, send),
          inPlay(table, entry) && stateToggles(declared, entry.name, send, scenery),
        ],
      table.table ? tokenCodes(table) : new Map(),
      game,
    ),
    button(t(scenery ? "add-feature" : to === "neutrals" ? "add-neutral" : "add-figure"), add, {
      class: "quiet",
    }),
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
    panel(t("neutrals"), pieces(game, send, "neutrals", true)),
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
