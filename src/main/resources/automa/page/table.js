/** Looks things up in a table file. */
/** @import {Entry} from "./types.js" */

/** One list's pieces. A table need have no neutrals. @param {Entry} table @param {string} list @returns {Entry[]} */
export function listed(table, list) {
  return list === "features" ? table.features : (table[list]?.characters ?? []);
}

/** @param {Entry} table */
export function figures(table) {
  return ["automa", "player", "neutrals"].flatMap((list) => listed(table, list));
}

/** @param {Entry} table @param {Entry} piece */
export function carrierOf(table, piece) {
  return figures(table).find(({ carrying }) => carrying === piece.name);
}

/** @param {Entry} table @param {Entry} piece */
export function inPlay(table, piece) {
  return !piece.out && !piece.reserve && !piece.left && !carrierOf(table, piece);
}
