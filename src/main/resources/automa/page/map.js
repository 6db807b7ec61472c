/** The map and its tools. Every change goes to the program, so it is saved and can be undone. */
/** @import {Entry, Game, Send} from "./types.js" */
/** @import {View} from "./map-gestures.js" */
import { call, t } from "./api.js";
import { attempt, button, dialog, fill, h, toggle } from "./dom.js";
import { choice, field } from "./fields.js";
import {
  apart,
  editing,
  rectangleDrag,
  rounded,
  splicing,
  terrainDrag,
  tokenDrag,
  under,
} from "./map-drags.js";
import { frame, listen, zoom } from "./map-gestures.js";
import { layers, points, s, tokens } from "./map-picture.js";

export { dragging } from "./map-gestures.js";

const KINDS = ["wall", "gap", "platform"];
const PHOTO_PIXELS = 1600;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** What outlasts each redrawing. */
const state = {
  size: "",
  /** @type {View} */ view: { x: 0, y: 0, width: 1, height: 1 },
  tool: "move",
  kind: "wall",
  /** @type {Entry} */ selected: {},
  /** @type {number[][]} */ corners: [],
};

/** @param {Game} game @param {Send} send */
export function mapView(game, send) {
  const { width, depth } = game.table.table;
  if (state.size !== `${width} ${depth}`) {
    const margin = Math.max(width, depth) / 30;
    Object.assign(state, {
      size: `${width} ${depth}`,
      selected: {},
      view: {
        x: -margin,
        y: -depth - margin,
        width: width + 2 * margin,
        height: depth + 2 * margin,
      },
    });
  }
  const section = h("section", { class: "map stack", "aria-label": t("map") });
  const redraw = () => {
    section.replaceChildren();
    fill(section, {}, [
      picture(game, change, redraw),
      selection(game.table, change),
      tools(game.table, change, redraw),
    ]);
  };
  // A refused change must not leave a token where it was dropped.
  const change = (/** @type {Entry} */ command) => attempt(() => send(command).finally(redraw));
  redraw();
  return section;
}

/** @param {Game} game @param {Send} change @param {() => void} redraw */
function picture(game, change, redraw) {
  const { table } = game;
  const svg = s(
    "svg",
    { role: "group", style: `aspect-ratio:${state.view.width}/${state.view.height}` },
    layers(game, state.selected),
    s("polyline", {
      class: "sketch",
      points: points([...state.corners.slice(0, 1), ...state.corners]),
    }),
  );
  const finger = () => state.view.width / 22;
  const terrainAt = (/** @type {Element} */ target) =>
    Number(target.closest("[data-terrain]")?.getAttribute("data-terrain") ?? NaN);
  const add = (/** @type {Entry} */ shape) =>
    change(splicing(table, Infinity, 0, { kind: state.kind, ...shape }));
  frame(svg, state.view);
  listen(svg, state.view, {
    grab(at, target) {
      if (state.tool === "rectangle") return rectangleDrag(svg, at, (rect) => add({ rect }));
      if (state.tool !== "move") return undefined;
      const token = under(game, at, finger());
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
      return index === state.selected.terrain
        ? terrainDrag(table, index, target.closest("g"), at, change)
        : undefined;
    },
    tap(at, target) {
      if (state.tool !== "outline") {
        const token = under(game, at, finger());
        state.selected = token ? { name: token.name } : { terrain: terrainAt(target) };
      } else if (state.corners.length >= 3 && apart(at, state.corners[0]) < finger()) {
        add({ outline: state.corners.splice(0) });
      } else {
        state.corners.push(rounded(at));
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

/** @param {Entry} table @param {Send} change */
function selection(table, change) {
  const { name, terrain } = state.selected;
  const figure = tokens(table).find((token) => token.name === name && token.side !== "feature");
  const piece = table.terrain?.[terrain];
  if (figure) {
    const turn = (
      /** @type {string} */ sign,
      /** @type {string} */ key,
      /** @type {number} */ by,
    ) =>
      button(
        sign,
        () =>
          change(
            editing(figure, {
              facing: figure.facing == null ? 0 : (figure.facing + by + 360) % 360,
            }),
          ),
        { "aria-label": t(key), "data-key": key },
      );
    return h(
      "div",
      { class: "chips" },
      h("b", {}, name),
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
    h(
      "div",
      { class: "chips" },
      h("b", {}, piece.name ?? t(`choice.${piece.kind}`)),
      button(t("edit"), edit),
      button(t("remove"), remove),
    )
  );
}

/** @param {Entry} table @param {Send} change @param {() => void} redraw */
function tools(table, change, redraw) {
  const set = (/** @type {Entry} */ changes) => () => {
    Object.assign(state, { corners: [], ...changes });
    redraw();
  };
  const closer = (
    /** @type {string} */ sign,
    /** @type {string} */ key,
    /** @type {number} */ factor,
  ) => {
    const { view } = state;
    const press = () => {
      zoom(view, factor, [view.x + view.width / 2, -view.y - view.height / 2]);
      redraw();
    };
    return button(sign, press, { "aria-label": t(key) });
  };
  const lay = (/** @type {string | null} */ picture) =>
    change({ command: "set", set: { picture } });
  const file = h("input", {
    type: "file",
    accept: "image/*",
    hidden: true,
    onchange: () => attempt(async () => lay(await upload(file.files?.[0]))),
  });
  return h(
    "div",
    { class: "chips tools" },
    ["move", "rectangle", "outline"].map((tool) =>
      toggle(t(`tool.${tool}`), state.tool === tool, set({ tool })),
    ),
    state.tool !== "move" &&
      KINDS.map((kind) => toggle(t(`choice.${kind}`), state.kind === kind, set({ kind }))),
    table.table.picture
      ? button(t("no-photo"), () => lay(null))
      : button(t("photo"), () => file.click()),
    file,
    closer("−", "zoom-out", 1.4),
    closer("+", "zoom-in", 1 / 1.4),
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
