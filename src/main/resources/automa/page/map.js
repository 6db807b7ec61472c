/** The map and its tools. Every change goes to the program, so it is saved and can be undone. */
/** @import {Entry, Game, Send} from "./types.js" */
/** @import {View} from "./map-gestures.js" */
import { t } from "./api.js";
import { attempt, button, fill, h } from "./dom.js";
import {
  editing,
  onTable,
  rectangleDrag,
  rounded,
  splicing,
  terrainDrag,
  tokenDrag,
  under,
} from "./map-drags.js";
import { frame, listen } from "./map-gestures.js";
import { layers, points, s, tokens } from "./map-picture.js";
import { notes, signs, spots } from "./map-signs.js";
import { drawingTools, placing, selection, tools } from "./map-tools.js";
import { action } from "./map-view.js";

export { dragging } from "./map-gestures.js";

const FINGER_PIXELS = 16;

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** What outlasts each redrawing. @typedef {typeof state} State */
const state = {
  /** What the view was last brought to. */
  subject: "",
  drawing: false,
  /** The pieces just added, each of which a tap puts in its place. @type {string[]} */
  adding: [],
  /** @type {View} */ view: { x: 0, y: 0, width: 1, height: 1 },
  tool: "move",
  kind: "wall",
  spot: 0,
  /** @type {Entry} */ selected: {},
  /** @type {number[][]} */ corners: [],
};

let redrawLatest = () => {};

/** @type {Entry} */
let latestTable;

/** No tool stays in hand from one screen to the next. */
export function putToolsAway() {
  Object.assign(state, { drawing: false, tool: "move", corners: [], selected: {} });
}

/** Asks where each piece stands that was not on this table. @param {Entry} before */
export function placeByTap(before) {
  const names = (/** @type {Entry} */ table) => tokens(table).map(({ name }) => name);
  state.adding = names(latestTable).filter((name) => !names(before).includes(name));
  redrawLatest();
  // A dialog that closes gives the focus back, and the page scrolls to it.
  setTimeout(() => document.querySelector(".map")?.scrollIntoView({ block: "center" }));
}

/** @param {Game} game @param {Send} send */
export function mapView(game, send) {
  const { table, scene } = game;
  const subject = JSON.stringify([
    table.table.width,
    table.table.depth,
    scene.turn,
    scene.actor?.name,
    scene.steps.map(({ text }) => text),
    game.trails,
  ]);
  if (state.subject !== subject) Object.assign(state, { subject, view: action(game) });
  const section = h("section", { class: "map stack", "aria-label": t("map") });
  const redraw = () => {
    section.replaceChildren();
    fill(section, {}, [
      state.adding.length > 0 &&
        h(
          "div",
          { class: "notice chips" },
          h("p", {}, t("tap-place", state.adding[0])),
          button(t("close"), () => set({ adding: [] })),
        ),
      h("div", { class: "ground" }, picture(game, change, redraw, place), tools(game, controls)),
      state.drawing && drawingTools(game, controls),
      selection(game, controls),
      (state.drawing || !scene.kind) && placing(game, controls),
    ]);
  };
  // A refused change must not leave a token where it was dropped.
  const change = (/** @type {Entry} */ command) => attempt(() => send(command).finally(redraw));
  // It has stood there all along, so no step that was ordered meanwhile counts.
  const place = (/** @type {number[]} */ at) =>
    attempt(async () => {
      const [character] = state.adding;
      await send({
        command: "edit",
        before: true,
        character,
        set: { at: rounded(at), dragged: true },
      });
      state.adding = state.adding.filter((name) => name !== character);
      redrawLatest();
    });
  const set = (/** @type {Entry} */ changes) => {
    Object.assign(state, changes);
    redraw();
  };
  const controls = { state, change, set };
  redrawLatest = redraw;
  latestTable = table;
  redraw();
  return section;
}

/** @param {Game} game @param {Send} change @param {() => void} redraw @param {(at: number[]) => unknown} place */
function picture(game, change, redraw, place) {
  const { table } = game;
  const svg = s(
    "svg",
    {
      role: "group",
      "aria-label": t("map"),
    },
    layers(game, state.selected, signs(game, state.selected.name), (token) => notes(game, token)),
    s("polyline", {
      class: "sketch",
      points: points([...state.corners.slice(0, 1), ...state.corners]),
    }),
  );
  const finger = () => FINGER_PIXELS / (svg.getScreenCTM()?.a ?? 1);
  const terrainAt = (/** @type {Element} */ target) =>
    Number(target.closest("[data-terrain]")?.getAttribute("data-terrain") ?? NaN);
  const add = (/** @type {Entry} */ shape) => {
    state.tool = "move";
    return change(splicing(table, Infinity, 0, { kind: state.kind, ...shape }));
  };
  const spot = state.tool === "spot" ? spots(game, state.selected.name)[state.spot] : undefined;
  const put = (/** @type {unknown} */ value) => {
    state.tool = "move";
    return spot && change(spot.command(value));
  };
  frame(svg, state.view);
  listen(svg, state.view, {
    grab(at, target) {
      if (state.tool === "rectangle") return rectangleDrag(svg, table, at, (rect) => add({ rect }));
      if (spot?.slot.type === "rectangles")
        return rectangleDrag(svg, table, at, (rect) => put([...spot.value, rect]));
      if (state.tool !== "move") return undefined;
      const token = under(game, at, finger(), target);
      if (token)
        return tokenDrag(
          game,
          token,
          svg.querySelector(
            token.step == null
              ? `[data-name="${CSS.escape(token.name)}"]`
              : `[data-step="${token.step}"]`,
          ),
          at,
          change,
        );
      const index = terrainAt(target);
      return state.drawing && index === state.selected.terrain
        ? terrainDrag(table, index, target.closest("g"), at, change)
        : undefined;
    },
    tap(at, target) {
      if (state.adding.length > 0) {
        place(at);
      } else if (spot) {
        if (spot.slot.type === "point") put(rounded(at));
      } else if (state.tool !== "outline") {
        const token = under(game, at, finger(), target);
        state.selected = token ? { name: token.name } : { terrain: terrainAt(target) };
      } else {
        state.corners.push(onTable(table, at));
      }
      redraw();
    },
  });
  svg.onkeydown = (event) => {
    const token = tokens(table).find(
      ({ name }) => name === /** @type {Element} */ (event.target).getAttribute("data-name"),
    );
    if (token && Object.hasOwn(ARROWS, event.key)) {
      event.preventDefault();
      state.selected = { name: token.name };
      change(
        editing(token, {
          at: rounded(ARROWS[event.key].map((by, axis) => token.at[axis] + by)),
          dragged: true,
        }),
      );
    }
  };
  return svg;
}
