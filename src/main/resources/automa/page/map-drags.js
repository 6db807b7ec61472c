/** What a drag on the map does: to a token, a proposed move, or terrain. */
/** @import {Entry, Game} from "./types.js" */
/** @import {Drag} from "./map-gestures.js" */
import { outline, points, s, tokens } from "./map-picture.js";

/** A rectangle thinner than this was a slip, and could not be seen. */
const THINNEST = 0.3;

/** @typedef {(command: Entry) => unknown} Change */

/** @param {number[]} one @param {number[]} other */
export function apart(one, other) {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

/** To the millimetre. @param {number[]} at */
export function rounded(at) {
  return at.map((along) => Math.round(along * 10) / 10);
}

/** The nearest point of the table. @param {Entry} table @param {number[]} at */
export function onTable({ table: { width, depth } }, at) {
  return rounded([width, depth].map((side, axis) => Math.min(side, Math.max(0, at[axis]))));
}

/** The command that changes a token. @param {Entry} token @param {Entry} set */
export function editing(token, set) {
  return { command: "edit", [token.side === "feature" ? "feature" : "character"]: token.name, set };
}

/** @param {Entry} table as drawn @param {number} at @param {number} replaced @param {...Entry} added */
export function splicing(table, at, replaced, ...added) {
  const drawn = table.terrain ?? [];
  const set = (/** @type {Entry} */ latest) => {
    const terrain = [...(latest.terrain ?? [])];
    const moved = terrain.findIndex((each) => JSON.stringify(each) === JSON.stringify(drawn[at]));
    const unmoved = replaced === 0 || JSON.stringify(terrain[at]) === JSON.stringify(drawn[at]);
    // A piece that is not found has been reshaped where it is, unless the list has grown shorter.
    if (unmoved || moved >= 0 || terrain.length >= drawn.length)
      terrain.splice(unmoved || moved < 0 ? at : moved, replaced, ...added);
    return { terrain };
  };
  return { command: "set", set };
}

/**
 * The token or end of a move that a finger is on or beside: fingers are wider than bases.
 * @param {Game} game @param {number[]} at @param {number} finger @param {Element} touched
 * @returns {Entry | undefined}
 */
export function under({ table, scene, radii }, at, finger, touched) {
  // In a crowd a token is drawn a little way from where it stands.
  const drawn = touched.closest("[data-name]")?.getAttribute("data-name");
  if (drawn) return tokens(table).find(({ name }) => name === drawn);
  const ends = scene.steps.flatMap((step, index) =>
    step.path ? [{ name: step.character, at: step.path.at(-1), step: index }] : [],
  );
  return [...ends, ...tokens(table).reverse()]
    .filter((each) => apart(each.at, at) <= Math.max(finger, radii[each.name]))
    .sort((one, other) => apart(one.at, at) - apart(other.at, at))[0];
}

/** @param {Game} game @param {Entry} token @param {Element | null} shape @param {number[]} from @param {Change} change */
export function tokenDrag(game, token, shape, from, change) {
  const place = (/** @type {number[]} */ to) =>
    snapped(game, token.name, [token.at[0] + to[0] - from[0], token.at[1] + to[1] - from[1]]);
  return sliding(
    shape,
    (to) => [place(to)[0] - token.at[0], place(to)[1] - token.at[1]],
    (to) =>
      change(
        token.step == null
          ? editing(token, { at: place(to), dragged: true })
          : { command: "place", step: token.step, at: place(to) },
      ),
  );
}

/** On the table, and in contact with a base that it is nearly touching.
 * @param {Game} game @param {string} name @param {number[]} wanted */
function snapped({ table, radii, base }, name, wanted) {
  const { width, depth } = table.table;
  const at = onTable(table, wanted);
  const touching = (/** @type {Entry} */ other) => radii[name] + radii[other.name];
  const gap = (/** @type {Entry} */ other) => apart(other.at, at) - touching(other);
  const [near] = tokens(table)
    .filter((other) => other.name !== name && apart(other.at, at) > 0 && gap(other) < base / 2)
    .sort((one, other) => gap(one) - gap(other));
  const touches =
    near &&
    at.map(
      (along, axis) =>
        near.at[axis] + ((along - near.at[axis]) * touching(near)) / apart(near.at, at),
    );
  return touches?.every((along, axis) => along >= 0 && along <= [width, depth][axis])
    ? touches
    : at;
}

/** @param {Entry} table @param {number} index @param {Element | null} shape @param {number[]} from @param {Change} change */
export function terrainDrag(table, index, shape, from, change) {
  const piece = table.terrain[index];
  // It stops where a corner meets the table's edge.
  const shift = (/** @type {number[]} */ to) =>
    [table.table.width, table.table.depth].map((side, axis) => {
      const corners = outline(piece).map((corner) => corner[axis]);
      const [least, most] = [
        Math.min(0, -Math.min(...corners)),
        Math.max(0, side - Math.max(...corners)),
      ];
      return Math.max(least, Math.min(most, rounded([to[axis] - from[axis]])[0]));
    });
  return sliding(shape, shift, (to) => {
    const moved = outline(piece).map((corner) =>
      corner.map((along, axis) => Number((along + shift(to)[axis]).toFixed(6))),
    );
    change(splicing(table, index, 1, { ...piece, rect: null, outline: moved }));
  });
}

/** @param {SVGSVGElement} svg @param {Entry} table @param {number[]} start @param {(rect: number[]) => unknown} drawn @returns {Drag} */
export function rectangleDrag(svg, table, start, drawn) {
  const sketch = s("polygon", { class: "sketch" });
  const rect = (/** @type {number[]} */ end) => {
    const [from, to] = [onTable(table, start), onTable(table, end)];
    return rounded([
      Math.min(from[0], to[0]),
      Math.min(from[1], to[1]),
      Math.abs(to[0] - from[0]),
      Math.abs(to[1] - from[1]),
    ]);
  };
  return {
    move: (to) =>
      svg.appendChild(sketch).setAttribute("points", points(outline({ rect: rect(to) }))),
    drop: (to) => (Math.min(...rect(to).slice(2)) < THINNEST ? sketch.remove() : drawn(rect(to))),
    cancel: () => sketch.remove(),
  };
}

/** @param {Element | null} shape @param {(to: number[]) => number[]} shift @param {Drag["drop"]} drop @returns {Drag} */
function sliding(shape, shift, drop) {
  return {
    move: (to) => shape?.setAttribute("transform", `translate(${shift(to)[0]} ${-shift(to)[1]})`),
    drop,
    cancel: () => shape?.removeAttribute("transform"),
  };
}
