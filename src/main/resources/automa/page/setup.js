/** Shows the draft of the next game. The program keeps it, and makes every change to it. */
/** @import {Entry, Game} from "./types.js" */
import { call, t } from "./api.js";
import { forTable } from "./commands.js";
import { attempt, button, confirmThen, h, show, tell, toggle } from "./dom.js";
import { choice, field, numberField } from "./fields.js";
import { begin, gamesList } from "./games.js";
import { mapView } from "./map.js";
import { plotPanel, rollButton } from "./plot.js";
import { panel, pieces, variantsPanel } from "./roster.js";

const LEVELS = ["veteran", "master"];

/** @type {Game} */
let draft;
/** @type {Record<string, Entry>} */
let kept;
/** @type {{gangs: Entry[], locations: string[], games: Entry[]}} */
let offered;
/** @type {AbortSignal} */
let left;
/** Changes go one at a time, so that leaving a field comes before the tap that left it. @type {Promise<unknown>} */
let queue = Promise.resolve();
let unanswered = 0;
let outOfDate = false;
let typing = false;

/** @param {AbortSignal} leaving */
export async function setup(leaving) {
  left = leaving;
  [draft, kept, offered] = await Promise.all([
    call("/api/draft"),
    call("/api/rosters"),
    call("/api/setup"),
  ]);
  render();
}

/** @param {Entry} command @param {boolean} redraw */
async function send(command, redraw = true) {
  // Only a new choice clears a message, so that the answer to a queued one cannot hide a refusal.
  tell("");
  const sent = queue.then(async () => {
    draft = await call("/api/draft", forTable(command, draft.table));
    outOfDate ||= redraw;
  });
  queue = sent.catch(() => {});
  unanswered++;
  try {
    await sent;
  } finally {
    unanswered--;
    catchUp();
  }
}

/** Drawing afresh waits until it cannot take a control from under the player's finger. */
function catchUp() {
  if (outOfDate && unanswered === 0 && !typing) render();
  else document.querySelector(".history")?.replaceWith(history());
}

function render() {
  if (left.aborted) return;
  const { table } = draft;
  outOfDate = typing = false;
  show(
    "narrow queueing",
    h("div", { class: "billing", tabindex: -1 }, h("h1", {}, t("setup-title"))),
    history(),
    draft.packs.some(({ kind }) => kind === "plots") && plotPanel(draft, send),
    opponentPanel(),
    placePanel(),
    table.table && mapView(draft, send),
    gangPanel("automa", t("enemy-gang")),
    gangPanel("player", t("your-gang")),
    panel(t("neutrals"), pieces(draft, send, "neutrals", false)),
    panel(t("features"), pieces(draft, send, "features", false)),
    variantsPanel(draft, send),
    button(t("start"), start, {
      class: "main start",
    }),
    offered.games.length > 0 &&
      panel(
        t("ready-games"),
        h(
          "div",
          { class: "chips" },
          offered.games.map((ready) =>
            button(ready.name, () => begin("/api/games", { table: ready })),
          ),
        ),
      ),
  );
}

/** A field that was left for this button may yet be refused, and is then marked. */
async function start() {
  await queue;
  await new Promise((resolve) => setTimeout(resolve));
  const wrong = document.querySelector("[aria-invalid]");
  if (wrong) wrong.scrollIntoView({ block: "center" });
  else await begin("/api/draft/start", { apart: startApart() });
}

function history() {
  /** @param {string} sign @param {string} command @param {boolean} able */
  const control = (sign, command, able) =>
    button(sign, () => send({ command }), {
      "aria-label": t(command),
      "data-key": command,
      disabled: !able,
    });
  return h(
    "div",
    { class: "chips history" },
    button(t("old-games"), gamesList, { class: "quiet" }),
    control("↶", "undo", draft.canUndo),
    control("↷", "redo", draft.canRedo),
  );
}

function opponentPanel() {
  const levels = LEVELS.flatMap((level) => draft.packs.filter(({ name }) => name === level));
  const chosen = levels.filter(({ name }) => draft.table.variants?.includes(name)).pop();
  const choose = (/** @type {string[]} */ level) =>
    send({
      command: "set",
      set: (/** @type {Entry} */ { variants = [] }) => ({
        variants: [
          ...variants.filter((/** @type {string} */ on) => !LEVELS.includes(on)),
          ...level,
        ],
      }),
    });
  return (
    levels.length > 0 &&
    panel(
      t("opponent"),
      h(
        "div",
        { class: "chips" },
        toggle(t("plain-flow"), !chosen, () => choose([])),
        levels.map((level) =>
          toggle(level.label, level === chosen, () => choose([level.name]), `level:${level.name}`),
        ),
      ),
      chosen && h("p", { class: "soft" }, chosen.about),
    )
  );
}

function startApart() {
  return localStorage.getItem("apart") !== "no";
}

function placePanel() {
  const { table } = draft;
  const go = (/** @type {string} */ name) => send({ command: "location", name });
  const units = { units: table.units };
  /** @type {Entry} */
  const size = { width: table.table?.width, depth: table.table?.depth };
  const switchApart = () => {
    localStorage.setItem("apart", startApart() ? "no" : "");
    render();
  };
  return panel(
    t("location"),
    h(
      "div",
      { class: "chips" },
      toggle(t("by-eye"), !table.table, () => go("")),
      offered.locations.map((name) =>
        toggle(name, Boolean(table.table) && name === table.name, () => go(name)),
      ),
      rollButton("location", send),
    ),
    fields([choice(units, "units", ["cm", "in"])], () => send({ command: "units", ...units })),
    table.table
      ? fields([numberField(size, "width"), numberField(size, "depth")], (key) =>
          send({ command: "size", set: { [key]: size[key] } }),
        )
      : h("div", { class: "chips small" }, toggle(t("apart"), startApart(), switchApart)),
  );
}

/** Fields that are sent as each is left. @param {import("./dom.js").Child[]} inputs @param {(key: string) => Promise<void>} changed */
function fields(inputs, changed) {
  const form = h(
    "div",
    {
      class: "fields",
      oninput: () => (typing = true),
      onfocusout: () => {
        if (!typing) return;
        typing = false;
        catchUp();
      },
      onchange: async (/** @type {Event} */ { target }) => {
        typing = false;
        form.toggleAttribute("data-editing", true);
        await attempt(() => changed(/** @type {HTMLInputElement} */ (target).name));
        form.toggleAttribute("data-editing", false);
      },
    },
    inputs,
  );
  return form;
}

/** @param {string} to @param {string} title */
function gangPanel(to, title) {
  const { name, startingChi, points } = draft.table[to];
  /** @type {Entry} */
  const details = { name, startingChi, points };
  const take = (/** @type {Entry} */ set) => send({ command: "gang", to, set });
  const gangs = [
    ...offered.gangs.filter((each) => !Object.hasOwn(kept, each.name)),
    ...Object.values(kept),
  ];
  const keep = async () => {
    await queue;
    const gang = draft.table[to];
    if (!gang.name) throw new Error(t("needs-name"));
    if (Object.hasOwn(kept, gang.name))
      confirmThen(t("replace-gang", gang.name), t("replace"), () => store(gang.name, gang));
    else await store(gang.name, gang);
  };
  const section = panel(
    title,
    h(
      "div",
      { class: "chips" },
      gangs.map((each) =>
        toggle(each.name, each.name === name, () => take(each), `${to}:${each.name}`),
      ),
      button(t("own-gang"), () => take({ points: 400, startingChi: 6, characters: [] }), {
        "data-key": to,
      }),
      to === "automa" && rollButton("gang", send),
    ),
    // Drawing afresh would take the next field from under the player's finger.
    fields(
      [
        field(details, "name"),
        numberField(details, "startingChi"),
        to === "automa" && numberField(details, "points"),
      ],
      (key) => send({ command: "details", to, set: { [key]: details[key] } }, false),
    ),
    pieces(draft, send, to, false),
    h(
      "div",
      { class: "chips" },
      button(t("keep"), keep, { class: "quiet" }),
      Object.hasOwn(kept, name) &&
        button(
          t("forget", name),
          () => confirmThen(t("forget-gang", name), t("delete"), () => store(name, null)),
          { class: "quiet" },
        ),
    ),
  );
  section.dataset.side = to;
  return section;
}

/** Keeps a gang, or with null forgets it, and offers to take that back. @param {string} name @param {Entry | null} gang */
async function store(name, gang) {
  const before = Object.hasOwn(kept, name) ? kept[name] : null;
  kept = await call("/api/rosters", { name, gang });
  render();
  tell(
    t(gang ? "kept" : "forgotten", name),
    button(t("take-back"), () => store(name, before)),
  );
}
