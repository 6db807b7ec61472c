/** What the map shows of memories and aims, and the points of a memory that can be placed on it. */
/** @import {Entry, Game, Pack, Slot} from "./types.js" */
import { t } from "./api.js";
import { editing } from "./map-drags.js";
import { label, outline, points, s } from "./map-picture.js";
import { packsOf, typed } from "./packs.js";
import { stateLabels } from "./states.js";
import { inPlay } from "./table.js";

const TURN = 65536;

/**
 * @typedef {object} Spot A point, or a list of rectangles, in someone's memory.
 * @property {Slot} slot
 * @property {any} value
 * @property {(value: unknown) => Entry} command that sets it
 */

/** The gang's spots, and those of one character. @param {Game} game @param {string} [name] @returns {Spot[]} */
export function spots({ packs, table }, name) {
  /** @type {Entry[]} */
  const gang = table.automa.characters;
  /** @param {Entry} owner @param {Slot[]} slots @param {(memory: Entry) => Entry} command */
  const of = (owner, slots, command) =>
    slots
      .filter((slot) => !typed(slot))
      .map((slot) => ({
        slot,
        value: owner.memory?.[slot.name] ?? slot.default ?? (slot.required ? null : owner.at),
        command: (/** @type {unknown} */ value) => command({ ...owner.memory, [slot.name]: value }),
      }));
  return [
    ...gang
      .filter((figure) => figure.name === name)
      .flatMap((figure) =>
        of(
          figure,
          packsOf(packs, table, [figure]).flatMap((pack) => pack.memory),
          (memory) => editing(figure, { memory }),
        ),
      ),
    ...of(
      table.automa,
      packsOf(packs, table, gang).flatMap((pack) => pack.gangMemory),
      (memory) => ({ command: "set", set: { memory } }),
    ),
  ];
}

/** Turning a figure turns its cone too. @param {Game} game @param {Entry} figure @param {number} facing */
export function turning({ packs, table }, figure, facing) {
  const headings = packsOf(packs, table, figure.side === "automa" ? [figure] : [])
    .flatMap((pack) => pack.show)
    .filter(({ kind }) => kind === "cone")
    .map(({ keys }) => [keys[0], Math.round((((540 - facing) % 360) * TURN) / 360)]);
  return editing(figure, {
    facing,
    ...(headings.length > 0 && { memory: { ...figure.memory, ...Object.fromEntries(headings) } }),
  });
}

/** Drawn under the tokens. @param {Game} game @param {string} [selected] */
export function signs(game, selected) {
  const { packs, table, scene } = game;
  /** @type {Entry[]} */
  const gang = table.automa.characters.filter((/** @type {Entry} */ figure) =>
    inPlay(table, figure),
  );
  const size = game.base / 2;
  return s(
    "g",
    { class: "signs" },
    gang.flatMap((figure) =>
      packsOf(packs, table, [figure]).flatMap((pack) =>
        pack.show
          .filter(
            ({ unless }) =>
              !game.declared.states[figure.name]?.some(({ name, on }) => on && name === unless),
          )
          .map((each) => sign(each, pack, figure)),
      ),
    ),

    spots(game, selected ?? scene.actor?.name).flatMap(({ slot, value }) =>
      slot.type === "rectangles"
        ? value.map((/** @type {number[]} */ rect) =>
            s("polygon", { class: "room", points: points(outline({ rect })) }),
          )
        : value && [
            s("path", {
              class: "spot",
              d: `M${value[0]} ${-value[1] - size}l${size} ${size}l${-size} ${size}l${-size} ${-size}z`,
            }),
            label(slot.label, value, size, 2),
          ],
    ),
    scene.steps.map(({ aim }) => aim && cross(aim, table.table, size)),
  );
}

/** A token's mode, states, wounds and objectives, in words. @param {Game} game @param {Entry} token @returns {string[]} */
export function notes({ packs, table, declared }, token) {
  const used = packsOf(packs, table, token.side === "automa" ? [token] : []);
  const modes = used.flatMap(({ show, memory }) =>
    show
      .filter(({ kind }) => kind === "label" && token.side === "automa")
      .map(({ keys }) => {
        const slot = memory.find(({ name }) => name === keys[0]);
        return slot?.choices.find(({ name }) => name === (token.memory?.[keys[0]] ?? slot.default))
          ?.label;
      }),
  );
  const kinds = used.flatMap((pack) => pack.objectives);
  const goals = (table.objectives ?? [])
    .filter((/** @type {Entry} */ goal) => goal.target === token.name)
    .map(
      (/** @type {Entry} */ goal) =>
        `★ ${kinds.find(({ name }) => name === goal.kind)?.label ?? goal.kind}`,
    );
  return [
    token.carrying && t("carrying", token.carrying),
    ...stateLabels(declared, token.name),
    ...modes,
    token.role && token.side !== "feature" && token.side !== "neutral" && "★",
    ...goals,
    goals.length > 0 && token.usedBy && `✓ ${token.usedBy.join(", ")}`,
    token.prone && t("field.prone"),
    token.wounds && `${t("field.wounds")} ${token.wounds}`,
  ].filter(Boolean);
}

/** @param {string[]} keys @param {Pack} pack @param {Entry} figure */
function remembered(keys, pack, figure) {
  return keys.map(
    (key) =>
      figure.memory?.[key] ?? pack.memory.find(({ name }) => name === key)?.default ?? figure.at,
  );
}

/** @param {Pack["show"][0]} shown @param {Pack} pack @param {Entry} figure */
function sign({ kind, keys }, pack, figure) {
  const [first, second, length] = remembered(keys, pack, figure);
  if (kind === "ring")
    return s("circle", { class: "ring", cx: second[0], cy: -second[1], r: first });
  if (kind !== "cone") return false;
  // A cone that has the same length as a ring reaches to that ring, wherever the figure stands.
  const ring = pack.show.find((each) => each.kind === "ring" && each.keys[0] === keys[2]);
  const centre = ring ? remembered(ring.keys, pack, figure)[1] : figure.at;
  const [x, y] = [figure.at[0] - centre[0], figure.at[1] - centre[1]];
  const rays = Array.from({ length: 33 }, (_, at) => {
    const angle =
      ((Number(first) + (Math.min(second, TURN / 2) * (at - 16)) / 16) * 2 * Math.PI) / TURN;
    const [across, along] = [Math.sin(angle), -Math.cos(angle)];
    const middle = -(x * across + y * along);
    const half = Math.sqrt(middle ** 2 - x ** 2 - y ** 2 + length ** 2);
    return [Math.max(0, middle - half), middle + half].map((out) =>
      middle + half > 0 ? [figure.at[0] + out * across, figure.at[1] + out * along] : undefined,
    );
  });
  const edge = [...rays.map(([near]) => near).reverse(), ...rays.map(([, far]) => far)];
  return s("polygon", {
    class: "cone",
    points: points(edge.filter((point) => point !== undefined)),
  });
}

/** An aim off the table is shown at its edge. @param {number[]} aim @param {Entry} map @param {number} size */
function cross(aim, { width, depth }, size) {
  const [x, y] = [width, depth].map((side, axis) =>
    Math.max(-size, Math.min(side + size, aim[axis])),
  );
  return s("path", {
    class: "aim",
    d: `M${x - size} ${-y - size}l${2 * size} ${2 * size}m0 ${-2 * size}l${-2 * size} ${2 * size}`,
  });
}
