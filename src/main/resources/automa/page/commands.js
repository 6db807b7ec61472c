/** @import {Entry} from "./types.js" */

/**
 * A command's `set` may be a function of the table, so that it builds on any change that was still
 * on its way when the player tapped.
 * @param {Entry} command @param {Entry} table
 * @returns {Entry}
 */
export function forTable(command, table) {
  return typeof command.set === "function" ? { ...command, set: command.set(table) } : command;
}
