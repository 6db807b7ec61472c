/** The table that set-up is building, before the program has it. */
/** @import {Entry, Game, Pack} from "./types.js" */
import { copies, deploy } from "./deploy.js";
import { tokens } from "./map-picture.js";

export class Draft {
  /** @param {Entry} table */
  constructor(table) {
    this.table = table;
    /** The chosen location; none for a game by eye. @type {Entry | undefined} */
    this.place = undefined;
    /** What has been done to each token on the map, by its name. @type {Map<string, Entry>} */
    this.placed = new Map();
  }

  /** @param {Entry | undefined} place */
  moveTo(place) {
    const before = new Set(
      (this.place?.features ?? []).map((/** @type {Entry} */ each) => each.name),
    );
    this.place = structuredClone(place);
    this.placed.clear();
    this.table.automa.memory = null;
    this.table.features = [
      ...(place?.features ?? []).map((/** @type {Entry} */ each) => ({ ...each, at: null })),
      ...this.table.features.filter((/** @type {Entry} */ each) => !before.has(each.name)),
    ];
  }

  /** Takes the commands that a game would. @param {Entry} command */
  apply({ command, character, feature, set }) {
    if (command === "edit") {
      const name = character ?? feature;
      const before = this.placed.get(name);
      const shown = tokens(this.whole()).find((token) => token.name === name)?.memory;
      // Only what this edit changed, so that the figure's editor still has the rest.
      const changed = Object.entries(set.memory ?? {}).filter(
        ([key, value]) => value !== shown?.[key],
      );
      this.placed.set(name, {
        ...before,
        ...set,
        ...(character && { memory: { ...before?.memory, ...Object.fromEntries(changed) } }),
      });
      return;
    }
    /** @type {Entry} */
    const owners = { terrain: this.place, picture: this.place?.table, memory: this.table.automa };
    for (const [key, value] of Object.entries(set)) (owners[key] ?? this.table)[key] = value;
  }

  /** An entry's place and objectives follow it to its new name. @param {Entry} old @param {Entry} entry */
  rename(old, entry) {
    const shown = tokens(this.whole());
    const names = copies(entry).map(({ name }) => name);
    const renamed = new Map(copies(old).map(({ name }, at) => [name, names[at] ?? name]));
    const placed = new Map([...this.placed].filter(([name]) => !renamed.has(name)));
    for (const [from, to] of renamed) {
      const at = shown.find(({ name }) => name === from)?.at;
      placed.set(to, { at, ...this.placed.get(from) });
    }
    this.placed = placed;
    for (const each of this.table.objectives ?? [])
      each.target = renamed.get(each.target) ?? each.target;
  }

  /** Forgets the memory placed for an entry, whose behaviour has changed. @param {Entry} entry */
  forget(entry) {
    for (const { name } of copies(entry)) delete this.placed.get(name)?.memory;
  }

  /** The whole table, with a name for each figure. @returns {Entry} */
  whole() {
    const table = this.place ? deploy(this.table, this.place) : this.table;
    const placed = (/** @type {Entry} */ each) => {
      const own = this.placed.get(each.name);
      return { ...each, ...own, memory: { ...each.memory, ...own?.memory } };
    };
    const gang = (/** @type {Entry} */ side) => ({
      ...side,
      characters: side.characters.flatMap(copies).map(placed),
    });
    const [automa, player] = [gang(table.automa), gang(table.player)];
    const features = table.features.map((/** @type {Entry} */ each) => ({
      ...each,
      ...this.placed.get(each.name),
    }));
    const names = new Set(
      [...automa.characters, ...player.characters, ...features].map(({ name }) => name),
    );
    const objectives = (table.objectives ?? []).filter((/** @type {Entry} */ each) =>
      names.has(each.target),
    );
    return { ...table, automa, player, features, objectives };
  }

  /** As much of a game as the map needs. @param {Pack[]} packs */
  preview(packs) {
    const table = this.whole();
    const base = table.units === "in" ? 1 : 2.5;
    const radii = Object.fromEntries(tokens(table).map(({ name }) => [name, base / 2]));
    return /** @type {Game} */ (
      /** @type {unknown} */ ({ table, packs, scene: { steps: [], base, radii } })
    );
  }
}
