/** The game in progress, kept in step with every other device. */
/** @import {Entry, Game, Row, Scene} from "./types.js" */
import { Refusal, call, t } from "./api.js";
import { button, dialog, focusTop, h, show, tell, toggle } from "./dom.js";
import { forTable } from "./commands.js";
import { field } from "./fields.js";
import { forgetDice } from "./fight.js";
import { dragging, mapView } from "./map.js";
import { notes } from "./map-signs.js";
import { eventButtons } from "./packs.js";
import { ROLL_ALL, endButton, goalBar, plotButtons, recapView, showBriefing } from "./plot.js";
import { gamePanels } from "./roster.js";
import { sceneView } from "./scene.js";

import { figures } from "./table.js";
import { correct } from "./wrong.js";

const POLL_MS = 1000;

/** @type {Game} */
let game;
let busy = false;
let open = false;

/** @param {AbortSignal} leaving */
export async function play(leaving) {
  const first = await call("/api/game");
  if (leaving.aborted) return;
  open = true;
  render(first);
  if (first.briefing && !first.canUndo && !first.canRedo) showBriefing(first.briefing, true);
  leaving.addEventListener("abort", () => (open = false));
  poll(leaving);
}

/** @param {AbortSignal} leaving */
async function poll(leaving) {
  while (!leaving.aborted) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    const before = game;
    const latest =
      !leaving.aborted &&
      (await call("/api/game").catch((error) => {
        if (error.status === 404 && !leaving.aborted) location.replace("#setup");
      }));
    if (
      latest &&
      !busy &&
      !dragging() &&
      game === before &&
      JSON.stringify(latest) !== JSON.stringify(game)
    )
      render(latest);
  }
}

function rollsForMe() {
  return localStorage.getItem("roll") === "always";
}

function switchRolling() {
  localStorage.setItem("roll", rollsForMe() ? "" : "always");
  const rolls = game.scene.rows.flatMap((row) => row.buttons).filter(({ kind }) => kind === "roll");
  return rollsForMe() && game.scene.kind === "dice" && rolls.length === 1
    ? send({ command: "tap", button: rolls[0].id })
    : render(game);
}

/** When dice are always rolled, a row of them is left only where it also asks for a distance. @param {Scene} scene @returns {Scene} */
function withoutDice(scene) {
  const rolls = (/** @type {Row} */ row) => row.kind === "successes";
  const asks = scene.kind === "dice" || scene.rows.filter(rolls).length > 1;
  return {
    ...scene,
    rows: scene.rows
      .filter((row) => asks || !rolls(row))
      .map((row) => (rolls(row) ? { ...row, buttons: row.buttons.slice(-1) } : row)),
  };
}

/** A second tap before the answer is dropped: it was aimed at a scene that is going.
 * @param {Entry} command */
async function send(command) {
  if (busy) return;
  busy = true;
  try {
    const roll = rollsForMe() && ["tap", "dice", "pick"].includes(command.command);
    const pressed = game.scene.rows
      .flatMap((row) => row.buttons)
      .find(({ id }) => id === command.button);
    render(
      await call("/api/game", { revision: game.revision, roll, ...forTable(command, game.table) }),
      ["switch", "kind"].includes(pressed?.kind ?? ""),
    );
    tell("");
    if (["tap", "dice", "pick"].includes(command.command)) focusTop();
  } catch (error) {
    const stale = error instanceof Refusal && error.status === 409;
    if (stale) render(await call("/api/game"));
    if (!(stale && error.repeated)) throw error;
  } finally {
    busy = false;
  }
}

/** @param {Game} latest */
function render(latest, switching = false) {
  if (!switching && latest.revision !== game?.revision) forgetDice();
  game = latest;
  if (!open) return;
  const { scene, revision, table } = game;
  const actor = figures(table).find(({ name }) => name === scene.actor?.name);

  // A dialog may outlive its scene, and must then be refused rather than applied to another.
  const tap = (/** @type {string} */ id) => send({ revision, command: "tap", button: id });
  show(
    table.table ? "play mapped" : "play",
    game.ruleMistakes.length > 0 &&
      h(
        "div",
        { class: "notice broken", role: "alert" },
        [t("rules-broken"), ...game.ruleMistakes].join("\n"),
      ),
    game.misfits.length > 0 &&
      h(
        "details",
        { class: "notice" },
        h("summary", {}, t("misfits")),
        game.misfits.map((misfit) => h("p", {}, misfit)),
      ),
    h(
      "div",
      { class: "screen" },
      status(),
      goalBar(game),
      table.table && mapView(game, (command) => send({ revision, ...command })),
      sceneView(
        rollsForMe() ? withoutDice(scene) : scene,
        tap,
        (why) => call("/api/game/why", { why }),
        new Map(figures(table).map(({ name, colour }) => [name, colour])),
        actor
          ? notes(game, {
              ...actor,
              side: table.player.characters.includes(actor) ? "player" : "automa",
            })
          : [],
        (faces) => send({ revision, command: "dice", faces }),
        (step) => correct(scene.steps[step], { revision, step }, tap),
      ),
    ),
    h(
      "div",
      { class: "stack beneath" },
      plotButtons(game, send),
      eventButtons(game, send),
      picks(),
      (scene.kind === "dice" || rollsForMe()) &&
        h(
          "div",
          { class: "chips small" },
          toggle(t("always-roll"), rollsForMe(), switchRolling),
          scene.kind === "dice" && button(t("real-dice"), realDice, { class: "quiet" }),
        ),
      scene.kind === "over" && [button(t("new-game"), newGame, { class: "main" }), recapView()],
    ),
    h(
      "div",
      { class: "stack" },
      gamePanels(game, send),
      button(t("log"), log),
      scene.kind !== "over" && endButton(send),
    ),
  );
}

/** After a plot comes another, and after a brawl set-up as it was. */
async function newGame() {
  if (game.briefing) await call("/api/draft", ROLL_ALL);
  location.hash = "setup";
}

function status() {
  const { scene, table } = game;
  /** @param {string} sign @param {string} key @param {Entry} command @param {boolean} able */
  const control = (sign, key, command, able) =>
    button(sign, () => send(command), {
      "aria-label": t(key),
      title: t(key),
      "data-key": key,
      disabled: !able,
    });
  // In the player's own go it is their own chi that they spend.
  const yours = scene.kind === "player" || (scene.side === "player" && scene.kind === "fight");
  const [name, chi, gang] = yours
    ? ["your-chi", scene.yourChi, table.player]
    : ["chi", scene.chi, table.automa];
  return h(
    "div",
    { class: "status" },
    h("b", {}, t("turn", scene.turn)),
    control("−", `${name}-down`, { command: "chi", yours, by: -1 }, chi > 0),
    h(
      "span",
      { class: `chi ${name}` },
      `${t(name)} ${chi}${gang.startingChi ? `/${gang.startingChi}` : ""}`,
    ),
    control("+", `${name}-up`, { command: "chi", yours, by: 1 }, true),
    control("↶", "undo", { command: "undo" }, game.canUndo),
    control("↷", "redo", { command: "redo" }, game.canRedo),
  );
}

function picks() {
  const { waiting, level } = game.scene;
  const rest = waiting.filter((name) => !level.includes(name));
  const chips = (/** @type {string[]} */ names) =>
    h(
      "div",
      { class: "chips" },
      names.map((character) =>
        button(character, () => send({ command: "pick", character }), { class: "quiet" }),
      ),
    );
  return [
    level.length > 0 &&
      h("div", { class: "stack" }, h("p", { class: "soft" }, t("level")), chips(level)),
    rest.length > 0 && h("details", {}, h("summary", {}, t("pick")), chips(rest)),
  ];
}

function realDice() {
  const { revision, scene } = game;
  const rows = scene.rows.filter((row) => row.label);
  const typed = { faces: "" };
  dialog(t("real-dice"), (close) => [
    field(typed, "faces", { label: t("faces") }),
    rows.map(({ label }, row) =>
      button(label, () =>
        send({
          revision,
          command: "dice",
          row,
          faces: typed.faces ?? "",
        }).then(close),
      ),
    ),
  ]);
}

async function log() {
  /** @type {string[]} */
  const entries = await call("/api/game/log");
  dialog(t("log"), () => [
    entries.length === 0 && h("p", {}, t("log-empty")),
    h(
      "ol",
      { class: "log", reversed: true },
      entries.reverse().map((entry) => h("li", {}, entry)),
    ),
  ]);
}
