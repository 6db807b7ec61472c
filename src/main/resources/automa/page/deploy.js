/** Stands the chosen gangs on a map, ready to be dragged to where their figures are. */
/** @import {Entry} from "./types.js" */

/**
 * Each takes the place of one of the location's own figures, and the rest line its gang's edge.
 * @param {Entry} table
 * @param {Entry} place
 * @returns {Entry}
 */
export function deploy(table, place) {
  const units = place.units ?? table.units;
  const step = units === "in" ? 3.5 : 9;
  const [width, depth] = [Number(place.table.width), Number(place.table.depth)];
  const across = Math.max(1, Math.floor(width / step) - 1);
  /** From the middle outward, in rows. @param {number} at @param {number} y @param {number} inward */
  const lined = (at, y, inward) => {
    const inRow = at % across;
    return [
      width / 2 + Math.ceil(inRow / 2) * step * (inRow % 2 ? -1 : 1),
      y + Math.floor(at / across) * step * inward,
    ];
  };
  /** @param {string} side @param {number} y @param {number} inward */
  const gang = (side, y, inward) => {
    const spots = (place[side]?.characters ?? []).map((/** @type {Entry} */ each) => each.at);
    const characters = table[side].characters
      .flatMap(copies)
      .map((/** @type {Entry} */ each, /** @type {number} */ at) => ({
        ...each,
        at: spots[at] ?? lined(at - spots.length, y, inward),
      }));
    return { ...table[side], characters };
  };
  const features = table.features.map((/** @type {Entry} */ each, /** @type {number} */ at) => ({
    ...each,
    at:
      place.features?.find((/** @type {Entry} */ own) => own.name === each.name)?.at ??
      lined(at, 1.5 * step, 1),
  }));
  return {
    ...table,
    units,
    table: place.table,
    terrain: place.terrain,
    features,
    automa: gang("automa", depth - step / 2, -1),
    player: gang("player", step / 2, 1),
  };
}

/** A map has no counts, since each figure needs its own place. @param {Entry} entry */
export function copies({ count, ...entry }) {
  return count
    ? Array.from({ length: Number(count) }, (_, at) => ({
        ...entry,
        name: `${entry.name} ${at + 1}`,
      }))
    : [entry];
}
