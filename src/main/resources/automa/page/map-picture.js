/** Draws the mapped table. The table's y runs away from the player, so it is drawn negated. */
/** @import {Entry, Game, Step} from "./types.js" */
/** @import {Child} from "./dom.js" */
import { COLOURS, fill } from "./dom.js";
import { tokenCodes } from "./map-labels.js";
import { inPlay, listed } from "./table.js";

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, any>} attributes
 * @param {...(Child | Child[])} children
 */
export function s(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {number[][]} corners */
export function points(corners) {
  return corners.map(([x, y]) => `${x},${-y}`).join(" ");
}

/** @param {Entry} piece of terrain @returns {number[][]} */
export function outline({ rect, outline }) {
  if (!rect) return outline;
  const [x, y, width, depth] = rect;
  return [
    [x, y],
    [x + width, y],
    [x + width, y + depth],
    [x, y + depth],
  ];
}

/** Everything in play that has a base. @param {Entry} table @returns {Entry[]} */
export function tokens(table) {
  const of = (/** @type {Entry[]} */ entries, /** @type {string} */ side) =>
    entries.filter((each) => inPlay(table, each)).map((each) => ({ ...each, side }));
  return [
    ...of(table.features, "feature"),
    ...of(listed(table, "neutrals"), "neutral"),
    ...of(table.player.characters, "player"),
    ...of(table.automa.characters, "automa"),
  ];
}

/**
 * Words beside a place. Where labels would collide, that of the higher rank stays.
 * @param {string} text @param {number[]} at @param {number | number[]} radius of what stands there, or half its width and depth @param {number} rank
 */
export function label(text, at, radius, rank, kind = "") {
  return s(
    "text",
    { "data-label": [at, radius].flat().join(" "), "data-rank": rank, class: kind },
    text,
  );
}

/** @param {Game} game @param {Entry} selected @param {Child} signs @param {(token: Entry) => string[]} notes */
export function layers({ table, scene, radii, trails = [] }, selected, signs, notes) {
  const codes = tokenCodes(table);
  const classes = (/** @type {Entry} */ token) =>
    [
      token.side,
      token.name === scene.actor?.name && "acting",
      selected.name === token.name && "selected",
      token.prone && "prone",
      trails.some(({ piece }) => piece === token.name) && "moved",
      token.activated && "activated",
      notes(token).length > 0 && "noted",
    ]
      .filter(Boolean)
      .join(" ");
  const named = (/** @type {Entry} */ token) =>
    token.name === scene.actor?.name ||
    token.name === selected.name ||
    trails.some(({ piece }) => piece === token.name) ||
    scene.steps.some(({ target }) => target === token.name);
  const { width, depth, picture } = table.table;
  const whole = { x: 0, y: -depth, width, height: depth };
  const all = tokens(table);
  return [
    s("rect", { ...whole, class: "floor" }),
    picture &&
      s("image", {
        ...whole,
        href: `/api/pictures/${encodeURIComponent(picture)}`,
        preserveAspectRatio: "none",
      }),
    ...(table.terrain ?? []).map((/** @type {Entry} */ piece, /** @type {number} */ at) =>
      terrain(piece, at, selected.terrain === at, table.terrain ?? []),
    ),
    signs,
    ...trails.flatMap(({ piece, path }) => [
      s("polyline", { class: "trail past", points: points(path) }),
      s("circle", {
        class: "trail past",
        cx: path[0][0],
        cy: -path[0][1],
        r: (radii[piece] ?? 0) * (path.length > 1 ? 0.5 : 3),
      }),
    ]),
    ...scene.steps.map((step, at) => trail(step, scene.steps.slice(0, at), all)),
    ...all.map((token) =>
      base(token, radii[token.name], classes(token), codes.get(token.name), notes(token)),
    ),
    ...scene.steps.map(
      (step, at) => step.path && handle(step, at, step.path, radii[step.character]),
    ),
    ...all.flatMap((token) => [
      notes(token).length > 0 &&
        label(notes(token).join(" · "), token.at, radii[token.name], 4, "state"),
      (named(token) || token.side === "feature") &&
        label(
          token.name,
          token.at,
          radii[token.name],
          named(token) ? 5 : 2,
          named(token) ? "named" : "",
        ),
    ]),
  ];
}

/** @param {Entry} piece @param {number} at @param {boolean} selected @param {Entry[]} all */
function terrain(piece, at, selected, all) {
  return s(
    "g",
    { "data-terrain": at, class: `${piece.kind} ${selected ? "selected" : ""}` },
    s("polygon", { points: points(outline(piece)) }),
    all.findIndex((other) => other.name === piece.name) === at && caption(piece),
  );
}

/** @param {Entry} piece */
function caption(piece) {
  const ends = [0, 1].map((axis) =>
    [Math.min, Math.max].map((end) => end(...outline(piece).map((corner) => corner[axis]))),
  );
  const middle = ends.map(([least, most]) => (least + most) / 2);
  return (
    piece.name &&
    label(
      piece.name,
      middle,
      ends.map(([least, most]) => (most - least) / 2),
      1,
    )
  );
}

/** What is inside a disc is drawn to a radius of 1. @param {number[]} at @param {number} radius @param {...Child} shapes */
function disc(at, radius, ...shapes) {
  return s("g", { "data-disc": [...at, Math.max(radius, 0.2)].join(" ") }, ...shapes);
}

/** @param {Entry} token @param {number} radius @param {string} classes @param {string | undefined} code @param {string[]} notes */
function base(token, radius, classes, code, notes) {
  const [x, y] = token.at;
  return s(
    "g",
    {
      "data-name": token.name,
      "data-key": `token:${token.name}`,
      class: classes,
      tabindex: 0,
      role: "button",
      "aria-label": [`${token.name} (${Math.round(x)}, ${Math.round(y)})`, ...notes].join(", "),
    },
    disc(
      token.at,
      radius,
      token.facing != null &&
        s("path", {
          class: "facing",
          d: "M-0.6 -0.7L0 -1.5L0.6 -0.7z",
          transform: `rotate(${token.facing})`,
        }),
      token.side === "feature"
        ? s("rect", { x: -0.85, y: -0.85, width: 1.7, height: 1.7, rx: 0.3 })
        : s("circle", { r: 1 }),
      Object.hasOwn(COLOURS, token.colour) &&
        s("path", {
          class: "colour",
          d: "M-0.8 0.6A1 1 0 0 0 0.8 0.6z",
          fill: COLOURS[token.colour],
        }),
      code && inside(code),
      token.carrying &&
        s("rect", { class: "load", x: 0.35, y: -1.25, width: 0.9, height: 0.9, rx: 0.15 }),
    ),
  );
}

/** Browsers will not lay out tiny text, so it is set large and scaled down. @param {string} text */
function inside(text) {
  const wide = text.length > 1 && /[^ -~]/.test(text);
  return s(
    "text",
    {
      class: "code",
      dy: "0.33em",
      transform: `scale(${wide ? 0.05 : text.length > 1 ? 0.066 : 0.08})`,
    },
    text,
  );
}

/** @param {Step} step @param {Step[]} before @param {Entry[]} all */
function trail(step, before, all) {
  const place = (/** @type {string | undefined} */ name) =>
    before
      .filter((each) => each.character === name && each.path)
      .pop()
      ?.path?.at(-1) ?? all.find((token) => token.name === name)?.at;
  const path = step.path ?? (step.do === "shoot" && [place(step.character), place(step.target)]);
  return path && s("polyline", { class: `trail ${step.do}`, points: points(path) });
}

/** The end of a proposed move. @param {Step} step @param {number} at @param {number[][]} path @param {number} radius */
function handle(step, at, path, radius) {
  const end = path[path.length - 1];
  return s(
    "g",
    { "data-step": at, class: "proposed" },
    disc(end, radius, s("circle", { r: 1 }), inside(String(step.number))),
    label(step.length ?? "", end, radius, 3, "named"),
  );
}
