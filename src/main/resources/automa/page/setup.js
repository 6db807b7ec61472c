/** Builds a table with no YAML, and starts a game from it. */
/** @import   {Entry, Pack} from "./types.js" */
import { call, page, t } from "./api.js";
import { button, h, show, tell, toggle } from "./dom.js";
import { editFeature, editFigure } from "./editors.js";
import { choice, field, numberField } from "./fields.js";
import { Draft } from "./draft.js";
import { mapView } from "./map.js";
import { spots } from "./map-signs.js";
import { fitting, plotControls } from "./packs.js";
import { roster } from "./roster.js";

/** It outlasts a look at another view. @type {Draft} */
let draft;
/** @type {Entry[]} */
let samples;
/** @type {Record<string, Entry>} */
let kept;
/** @type {{number: number, name: string, played: string}[]} */
let games;

/** @type {{locations: Entry[], games: Entry[], packs: Pack[]}} */
let offered;

/** @param {AbortSignal} leaving */
export async function setup(leaving) {
  [samples, kept, games, offered] = await Promise.all([
    call(`/gangs.${page.lang}.json`),
    call("/api/rosters"),
    call("/api/games"),
    call("/api/setup"),
  ]);
  draft ??= new Draft(
    structuredClone({ units: "cm", automa: samples[0], player: samples[1], features: [] }),
  );
  if (!leaving.aborted) render();
}

function render() {
  const { table, place } = draft;
  const change = async (/** @type {Entry} */ command) => {
    draft.apply(command);
    render();
  };
  show(
    "narrow",
    h("div", { class: "billing", tabindex: -1 }, h("h1", {}, t("setup-title"))),
    offered.games.length > 0 &&
      h(
        "section",
        { class: "panel stack" },
        h("h2", {}, t("ready-games")),
        h(
          "div",
          { class: "chips" },
          offered.games.map((ready) => button(ready.name, () => begin({ table: ready }))),
        ),
      ),
    placePanel(),
    gangPanel("automa", t("enemy-gang")),
    gangPanel("player", t("your-gang")),
    h(
      "section",
      { class: "panel stack" },
      h("h2", {}, t("features")),
      list(table.features, editFeature, t("add-feature"), { kind: "prop" }),
      !place?.units && h("div", { class: "fields" }, choice(table, "units", ["cm", "in"])),
    ),
    h(
      "section",
      { class: "panel stack" },
      h("h2", {}, t("variants")),
      plotControls(offered.packs, draft.whole(), (set) => change({ command: "set", set })),
    ),
    place && mapView(draft.preview(offered.packs), change),
    button(t("start"), start, { class: "main start" }),
    games.length > 0 &&
      h(
        "section",
        { class: "panel stack" },
        h("h2", {}, t("old-games")),
        games.map(({ number, name, played }) =>
          button(
            `${name || t("untitled", number)} · ${new Date(played).toLocaleString(page.lang)}`,
            () => begin({ resume: number }),
            { class: "quiet" },
          ),
        ),
      ),
  );
}

function placePanel() {
  const blank = { name: t("blank-map"), table: { width: 90, depth: 90 } };
  const { place } = draft;
  const choose = (/** @type {Entry | undefined} */ chosen) => {
    draft.moveTo(chosen);
    render();
  };
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, t("location")),
    h(
      "div",
      { class: "chips" },
      toggle(t("by-eye"), !place, () => choose(undefined)),
      [...offered.locations, blank].map((each) =>
        toggle(each.name, each.name === place?.name, () => choose(each)),
      ),
    ),
    place &&
      !place.units &&
      h(
        "div",
        { class: "fields", onchange: render },
        numberField(place.table, "width"),
        numberField(place.table, "depth"),
      ),
  );
}

/** @param {string} side @param {string} title */
function gangPanel(side, title) {
  const { table, place } = draft;
  const gang = table[side];
  const behaviours = side === "automa" ? fitting(offered.packs, "behaviours", Boolean(place)) : [];
  const take = (/** @type {Entry} */ chosen) => {
    table[side] = structuredClone(chosen);
    render();
  };
  const keep = async (/** @type {Entry | null} */ saved) => {
    if (!gang.name) throw new Error(t("needs-name"));
    kept = await call("/api/rosters", { name: gang.name, gang: saved });
    render();
    tell(saved ? t("kept", gang.name) : "");
  };
  const gangs = [
    ...samples.filter(({ name }) => !Object.hasOwn(kept, name)),
    ...Object.values(kept),
  ];
  return h(
    "section",
    { class: "panel stack", "data-side": side },
    h("h2", {}, title),
    h(
      "div",
      { class: "chips" },
      gangs.map((each) =>
        toggle(each.name, each.name === gang.name, () => take(each), `${side}:${each.name}`),
      ),
      button(t("own-gang"), () => take({ points: 400, startingChi: 6, characters: [] }), {
        "data-key": side,
      }),
    ),
    h(
      "div",
      { class: "fields" },
      field(gang, "name"),
      side === "automa" && [numberField(gang, "startingChi"), numberField(gang, "points")],
    ),
    list(gang.characters, editFigure, t("add-figure"), {}, behaviours),
    h(
      "div",
      { class: "chips" },
      button(t("keep"), () => keep(gang), { class: "quiet" }),
      Object.hasOwn(kept, gang.name) && button(t("forget"), () => keep(null), { class: "quiet" }),
    ),
  );
}

/** @param {Entry[]} entries @param {typeof editFigure} open @param {string} adding @param {Entry} blank @param {Pack[]} [behaviours] */
function list(entries, open, adding, blank, behaviours) {
  /** @param {number} at @param {number} replaced @param {Entry[]} added */
  const change = async (at, replaced, ...added) => {
    for (const entry of added) {
      if (Number(entry.count) === 1) entry.count = null;
      await check(entry, open === editFeature);
      if (replaced && entries[at].behaviour !== entry.behaviour) draft.forget(entries[at]);
      if (replaced && (entries[at].name !== entry.name || entries[at].count !== entry.count))
        draft.rename(entries[at], entry);
    }
    entries.splice(at, replaced, ...added);
    render();
  };
  const edit = (/** @type {Entry} */ entry) =>
    open(entry, {
      behaviours,
      save: (changed) => change(entries.indexOf(entry), 1, changed),
      remove: () => change(entries.indexOf(entry), 1),
    });
  return [
    roster(entries, edit),
    button(
      adding,
      () => open(blank, { behaviours, save: (entry) => change(entries.length, 0, entry) }),
      {
        class: "quiet",
      },
    ),
  ];
}

/** Has the program read one entry, so that a slip is refused while its form is still open.
 * @param {Entry} entry @param {boolean} scenery */
function check(entry, scenery) {
  const piece = entry.behaviour ? { ...entry, count: null, at: [0, 0] } : entry;
  const alone = {
    table: entry.behaviour ? { width: 1, depth: 1 } : null,
    automa: { startingChi: 0, characters: scenery ? [] : [piece] },
    features: scenery ? [piece] : [],
  };
  return call("/api/tables", { table: alone });
}

function start() {
  const table = draft.whole();
  const { automa, player } = table;
  if (automa.characters.length === 0 || player.characters.length === 0)
    throw new Error(t("needs-figures"));
  const unplaced = draft.place && spots(draft.preview(offered.packs)).find(({ value }) => !value);
  if (unplaced) throw new Error(t("needs-spot", unplaced.slot.label));
  return begin({
    table: {
      ...table,
      name: t("versus", automa.name ?? t("enemy-gang"), player.name ?? t("your-gang")),
    },
  });
}

/** @param {Entry} request */
async function begin(request) {
  await call("/api/games", request);
  tell("");
  location.hash = "game";
}
