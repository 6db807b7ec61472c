/** Lists of figures and features, each of which opens its editor. */
/** @import   {Entry, Game, Send} from "./types.js" */
import { t } from "./api.js";
import { button, dot, h } from "./dom.js";
import { MARKS, editFeature, editFigure } from "./editors.js";
import { fitting, plotControls } from "./packs.js";
import { settingsButton, stateToggles } from "./states.js";
/** @import {Child} from "./dom.js" */

/** @param {Entry[]} entries @param {(entry: Entry) => void} edit @param {(entry: Entry) => Child} [beneath] */
export function roster(entries, edit, beneath) {
  return h(
    "ul",
    { class: "roster" },
    entries.map((entry) =>
      h(
        "li",
        {},
        button(
          [
            h("span", {}, dot(entry.colour), entry.name, entry.count && ` ×${entry.count}`),
            h("span", { class: "soft" }, summary(entry)),
          ],
          () => edit(entry),
          { class: entry.out && "out", "data-key": `piece:${entry.name}` },
        ),
        beneath?.(entry),
      ),
    ),
  );
}

/** @param {Entry} entry */
function summary(entry) {
  return [
    t(`choice.${entry.kind ?? entry.rank ?? "extra"}`),
    entry.range && t("field.range"),
    ...MARKS.filter((mark) => entry[mark]).map((mark) => t(`field.${mark}`)),
    ...["wounds", "bonusDice", "uses"]
      .filter((key) => entry[key] != null)
      .map((key) => `${t(`field.${key}`)} ${entry[key]}`),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Both gangs and the features of the game in progress. @param {Game} game @param {Send} send */
export function rosterPanels(game, send) {
  const { table, packs, declared } = game;
  /** @param {string} to @param {string} title @param {Entry[]} entries */
  const panel = (to, title, entries) => {
    const scenery = to === "features";
    const open = scenery ? editFeature : editFigure;
    const behaviours = to === "automa" ? fitting(packs, "behaviours", Boolean(table.table)) : [];
    const edit = (/** @type {Entry} */ entry) => {
      const piece = { [scenery ? "feature" : "character"]: entry.name };
      open(entry, {
        playing: true,
        questions: declared.questions,
        behaviours,
        save: (changed) => send({ command: "edit", ...piece, set: changes(entry, changed) }),
        remove: () => send({ command: "remove", ...piece }),
        moved: table.table ? undefined : () => send({ command: "moved", ...piece }),
      });
    };
    const start = table.table ? { at: [table.table.width / 2, table.table.depth / 2] } : {};
    const add = () =>
      open(
        { ...start, ...(scenery && { kind: "prop" }) },
        { behaviours, save: (set) => send({ command: "add", to, set }) },
      );
    return h(
      "section",
      { class: "panel stack" },
      h("h2", {}, title),
      roster(entries, edit, ({ name, out }) => !out && stateToggles(declared, name, send)),
      button(t(scenery ? "add-feature" : "add-figure"), add, { class: "quiet" }),
    );
  };
  return [
    panel("automa", table.automa.name ?? t("enemy-gang"), table.automa.characters),
    panel("player", table.player.name ?? t("your-gang"), table.player.characters),
    panel("features", t("features"), table.features),
    h(
      "section",
      { class: "panel stack" },
      h("h2", {}, t("variants")),
      plotControls(packs, table, (set) => send({ command: "set", set })),
      settingsButton(game, send),
    ),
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
