/** Which part of the table the map shows. */
/** @import {Game} from "./types.js" */
/** @import {View} from "./map-gestures.js" */
import { tokens } from "./map-picture.js";

/** The closest view is this many bases across, which keeps tokens a finger wide on a phone. */
const LEAST_BASES = 14;

/** @param {Game} game */
export function wholeTable(game) {
  const { width, depth } = game.table.table;
  return around(game, [
    [0, 0],
    [width, depth],
  ]);
}

/** The acting figure and its order; in the player's turn, every figure. @param {Game} game */
export function action(game) {
  const { table, scene } = game;
  const named = [
    scene.actor?.name,
    ...scene.steps.flatMap((step) => [step.character, step.path ? undefined : step.target]),
  ];
  const shown = tokens(table).filter(({ name, side }) =>
    scene.actor ? named.includes(name) : side !== "feature",
  );
  const places = [...shown.map(({ at }) => at), ...scene.steps.flatMap((step) => step.path ?? [])];
  return scene.kind && places.length > 0 ? around(game, places) : wholeTable(game);
}

/** @param {Game} game @param {number[][]} places @returns {View} */
function around({ table, base }, places) {
  const size = [table.table.width, table.table.depth];
  const shape = Math.max(1.15, Math.min(1.5, size[0] / size[1]));
  const margin = 2 * base;
  const ends = [0, 1].map((axis) =>
    [Math.min, Math.max].map((end) => end(...places.map((at) => at[axis]))),
  );
  const [across, along] = ends.map(([least, most]) => most - least + 2 * margin);
  const width = Math.max(LEAST_BASES * base, across, along * shape);
  const [x, y] = [width, width / shape].map((span, axis) =>
    span >= size[axis] + 2 * margin
      ? (size[axis] - span) / 2
      : Math.max(
          -margin,
          Math.min(size[axis] + margin - span, (ends[axis][0] + ends[axis][1] - span) / 2),
        ),
  );
  return { x, y: -y - width / shape, width, height: width / shape };
}
