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
  const paths = [...scene.steps, ...(game.trails ?? [])].flatMap(({ path }) => path ?? []);
  const places = [...shown.map(({ at }) => at), ...paths];
  return scene.kind && places.length > 0 ? around(game, places) : wholeTable(game);
}

/** @param {Game} game @param {number[][]} places @returns {View} */
function around({ base }, places) {
  const [[x, width], [y, height]] = [LEAST_BASES, LEAST_BASES / 2].map((fewest, axis) => {
    const [least, most] = [Math.min, Math.max].map((end) => end(...places.map((at) => at[axis])));
    const span = Math.max(fewest * base, most - least + 4 * base);
    return [(least + most - span) / 2, span];
  });
  return { x, y: -y - height, width, height };
}
