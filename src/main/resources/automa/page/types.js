/**
 * The shapes that the server sends.
 *
 * @typedef {Record<string, any>} Entry Part of a table file, with the keys that the file has.
 * @typedef {{id: string, kind: string, label: string}} Button
 * @typedef {{label: string, kind: string, buttons: Button[], unlikely: boolean}} Row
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
 * @property {string} side whose go it is
 * @property {number} chi
 * @property {number} yourChi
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
 * @property {{kind: string, keys: string[], unless: string}[]} show
 *
 * @typedef {Named & {on: boolean, turns: number}} State
 * @typedef {{marks: string[], places: string[], forms: Record<string, Slot[]>, settings: Slot[], questions: Named[], states: Record<string, State[]>}} Declared
 *
 * @typedef {{title: string, role: string, story: string, goal: string, aim: string, turns: string, complication: string, setUp: string[], taps: {kind: string, piece: string, label: string}[]}} Briefing
 * @typedef {{turns: {heading: string, lines: string[], map: string}[], turningPoint: string, cast: {name: string, lines: string[]}[]}} Recap
 *
 * @typedef {{briefing?: Briefing, trails?: {piece: string, path: number[][]}[], revision: number, base: number, radii: Record<string, number>, declared: Declared, packs: Pack[], canUndo: boolean, canRedo: boolean, ruleMistakes: string[], misfits: string[], table: Entry, scene: Scene}} Game
 * @typedef {(command: Entry) => Promise<void>} Send
 *
 * @typedef {object} Line
 * @property {string} name
 * @property {number} salience
 * @property {string} title
 * @property {string} text
 * @property {string} place
 * @property {string} drl
 * @property {"shipped" | "screen" | "hand"} origin
 * @property {boolean} on
 * @property {boolean} moved
 * @property {Entry} [form] if the page may change it
 *
 * @typedef {{number: string, text: string, rules: string[]}} FlowRow
 * @typedef {{heading: string, steps: boolean, lines: Line[], rows: FlowRow[]}} Section
 * @typedef {{kind: string, name: string, text: string, lasts: string}} OwnDeclaration
 * @typedef {{key: string, label: string, toCheck: boolean, assumed: boolean, page: string, value: string, values?: string[], choices: Named[], length?: boolean, whole?: boolean, fixed?: boolean}} NumberRow
 *
 * @typedef {object} Lists
 * @property {(Named & {clauses: string[], steps: (Named & {own: boolean})[]})[]} targets
 * @property {Record<string, {pattern: string, part: string, blanks: string[]}>} clauses
 * @property {Record<string, {open: boolean, choices: Named[], lasts: Named[]}>} blanks
 *
 * @typedef {{revision: string, folder: string, mistakes: string[], strays: string[], undo?: string, redo?: string, sections: Section[], declared: OwnDeclaration[], numbers: NumberRow[], lists: Lists}} Rules
 * @typedef {{file: string, name: string, passed: boolean, passedBefore: boolean, lines: string[], question?: string, answers?: string[]}} TestResult
 *
 * @typedef {object} Preview
 * @property {{label: string, done: number, whole: number}} [progress]
 * @property {boolean} stopped
 * @property {string[]} troubles
 * @property {string} [differences]
 * @property {{given: string[], before: string[], now: string[]}[]} situations
 * @property {string} [tests]
 * @property {TestResult[]} corrections
 * @property {TestResult[]} failures
 * @property {number} unlisted failures past those
 * @property {string[]} winRates
 */
export {};
