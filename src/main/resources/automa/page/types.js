/**
 * The shapes that the server sends.
 *
 * @typedef {Record<string, any>} Entry Part of a table file, with the keys that the file has.
 * @typedef {{id: string, label: string}} Button
 * @typedef {{label: string, buttons: Button[], folded?: boolean}} Row
 *
 * @typedef {object} Step
 * @property {string} character
 * @property {number} number
 * @property {string} text
 * @property {string} why
 * @property {string} cost
 * @property {string} effects
 * @property {number[][]} [path]
 * @property {string} [length]
 * @property {number[]} [aim]
 * @property {string} do
 * @property {string} [target]
 * @property {Button[]} buttons
 *
 * @typedef {object} Fight
 * @property {{name: string, role: string, total: string, parts: string[]}[]} sides attacker first
 * @property {number} win
 * @property {number} tie
 * @property {number} lose
 * @property {string} odds
 * @property {string} note
 *
 * @typedef {object} Scene
 * @property {string} kind
 * @property {number} turn
 * @property {number} chi
 * @property {number} base the usual diameter
 * @property {Record<string, number>} radii by name
 * @property {{name: string, rank: string, colour: string, traits: string[]}} [actor]
 * @property {string[]} notices
 * @property {string[]} notes
 * @property {Step[]} steps
 * @property {string} question
 * @property {string[]} hints
 * @property {Row[]} rows
 * @property {Fight} [fight]
 * @property {string[]} waiting
 * @property {string[]} level
 * @property {boolean} [finished]
 * @property {boolean} [reaction] the actor is reacting to the player's failed dice
 *
 * @typedef {{name: string, label: string}} Named
 * @typedef {Named & {type: string, choices: Named[], required: boolean, angle?: boolean, default: any}} Slot
 *
 * @typedef {object} Pack
 * @property {string} name
 * @property {string} label
 * @property {string} kind
 * @property {string} about
 * @property {boolean} needsMap
 * @property {Slot[]} memory
 * @property {Slot[]} gangMemory
 * @property {(Named & {about: string})[]} events
 * @property {(Named & {about: string})[]} objectives
 * @property {{kind: string, keys: string[]}[]} show
 *
 * @typedef {Named & {on: boolean, turns: number}} State
 * @typedef {{settings: Slot[], questions: Named[], states: Record<string, State[]>}} Declared
 *
 * @typedef {{revision: number, declared: Declared, packs: Pack[], canUndo: boolean, canRedo: boolean, ruleMistakes: string[], misfits: string[], table: Entry, scene: Scene}} Game
 * @typedef {(command: Entry) => Promise<void>} Send
 */
export {};
