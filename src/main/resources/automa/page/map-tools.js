/** The buttons under the map. */
/** @import {Entry, Game, Send} from "./types.js" */
import { call, t } from "./api.js";
import { attempt, button, dialog, h, toggle } from "./dom.js";
import { choice, field } from "./fields.js";
import { splicing } from "./map-drags.js";
import { zoom } from "./map-gestures.js";
import { tokens } from "./map-picture.js";
import { notes, spots, turning } from "./map-signs.js";
import { wholeTable } from "./map-view.js";

const KINDS = ["wall", "gap", "platform", "rough"];
const PHOTO_PIXELS = 1600;

/**
 * @typedef {object} Controls
 * @property {import("./map.js").State} state
 * @property {Send} change
 * @property {(changes: Entry) => void} set changes the state, and redraws
 */

/** What can be done to the chosen figure or terrain. @param {Game} game @param {Controls} controls */
export function selection(game, { state, change }) {
  const { table } = game;
  const { name, terrain } = state.selected;
  const figure = tokens(table).find((token) => token.name === name && token.side !== "feature");
  const piece = table.terrain?.[terrain];
  if (figure) {
    /** @param {string} sign @param {string} key @param {number} by */
    const turn = (sign, key, by) =>
      button(
        sign,
        () =>
          change(
            turning(game, figure, figure.facing == null ? 0 : (figure.facing + by + 360) % 360),
          ),
        { "aria-label": t(key), "data-key": key },
      );
    return h(
      "div",
      { class: "chips" },
      h("b", {}, name),
      h("span", { class: "soft" }, notes(game, figure).join(" · ")),
      turn("⟲", "turn-left", -45),
      turn("⟳", "turn-right", 45),
    );
  }
  const edit = () => {
    const changed = { ...piece };
    dialog(t("edit"), (close) => [
      h("div", { class: "fields" }, field(changed, "name"), choice(changed, "kind", KINDS)),
      button(t("save"), () => change(splicing(table, terrain, 1, changed)).then(close), {
        class: "main",
      }),
    ]);
  };
  const remove = () => {
    state.selected = {};
    return change(splicing(table, terrain, 1));
  };
  return (
    piece &&
    state.drawing &&
    h(
      "div",
      { class: "chips" },
      h("b", {}, piece.name ?? t(`choice.${piece.kind}`)),
      button(t("edit"), edit),
      button(t("remove"), remove),
    )
  );
}

/** A button for each point of a memory that the next tap could place. @param {Game} game @param {Controls} controls */
export function placing(game, { state, change, set }) {
  const all = spots(game, state.selected.name);
  const chosen = state.tool === "spot" ? all[state.spot] : undefined;
  return (
    all.length > 0 &&
    h(
      "div",
      { class: "chips tools" },
      all.map((each, spot) =>
        toggle(t("place", each.slot.label), each === chosen, () =>
          set({ tool: each === chosen ? "move" : "spot", spot }),
        ),
      ),
      chosen?.slot.type === "rectangles" && button(t("clear"), () => change(chosen.command([]))),
      chosen && h("span", { class: "soft" }, t(`place.${chosen.slot.type}`)),
    )
  );
}

/** Those beside the map. @param {Game} game @param {Controls} controls */
export function tools(game, { state, set }) {
  const { view } = state;
  /** @param {string} sign @param {string} key @param {() => unknown} press */
  const tool = (sign, key, press, more = {}) =>
    button(sign, press, { "aria-label": t(key), title: t(key), ...more });
  const closer = (/** @type {number} */ factor) => () => {
    zoom(view, factor, [view.x + view.width / 2, -view.y - view.height / 2]);
    set({});
  };
  return h(
    "div",
    { class: "tools beside" },
    tool("+", "zoom-in", closer(1 / 1.4)),
    tool("−", "zoom-out", closer(1.4)),
    tool("▣", "whole-table", () => set({ view: wholeTable(game) })),
    tool("✎", "draw", () => set({ drawing: !state.drawing, tool: "move", corners: [] }), {
      "aria-pressed": String(state.drawing),
    }),
  );
}

/** @param {Game} game @param {Controls} controls */
export function drawingTools({ table }, { state, change, set }) {
  const lay = (/** @type {string | null} */ picture) =>
    change({ command: "set", set: { picture } });
  const file = h("input", {
    type: "file",
    accept: "image/*",
    hidden: true,
    onchange: () => attempt(async () => lay(await upload(file.files?.[0]))),
  });
  // A tap near the first corner cannot close it, since a thin wall has a corner there.
  const finish = () => {
    state.tool = "move";
    return change(
      splicing(table, Infinity, 0, { kind: state.kind, outline: state.corners.splice(0) }),
    );
  };
  return h(
    "div",
    { class: "chips tools" },
    ["move", "rectangle", "outline"].map((tool) =>
      toggle(t(`tool.${tool}`), state.tool === tool, () => set({ tool, corners: [] })),
    ),
    (["rectangle", "outline"].includes(state.tool) ? KINDS : []).map((kind) =>
      toggle(t(`choice.${kind}`), state.kind === kind, () => set({ kind })),
    ),
    state.tool === "outline" &&
      button(t("finish-outline"), finish, { disabled: state.corners.length < 3 }),
    table.table.picture
      ? button(t("no-photo"), () => lay(null))
      : button(t("photo"), () => file.click()),
    file,
  );
}

/** A phone's photo is far larger than the map needs. @param {File | undefined} photo */
async function upload(photo) {
  const image = await createImageBitmap(photo ?? new Blob()).catch(() => {
    throw new Error(t("not-a-picture"));
  });
  const scale = Math.min(1, PHOTO_PIXELS / Math.max(image.width, image.height));
  const canvas = h("canvas", {
    width: Math.ceil(image.width * scale),
    height: Math.ceil(image.height * scale),
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const jpeg = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.8));
  return (await call("/api/pictures", jpeg)).id;
}
