/** Draws the mapped table. The table's y runs away from the player, so it is drawn negated. */
/** @import {Entry, Game, Step} from "./types.js" */
/** @import {Child} from "./dom.js" */
import { COLOURS, fill } from "./dom.js";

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
    entries.filter((each) => !each.out).map((each) => ({ ...each, side }));
  return [
    ...of(table.features, "feature"),
    ...of(table.player.characters, "player"),
    ...of(table.automa.characters, "automa"),
  ];
}

/** @param {Game} game @param {Entry} selected @param {Child} signs */
export function layers({ table, scene }, selected, signs) {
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
    ...scene.steps.map((step, at) => trail(step, scene.steps.slice(0, at), all)),
    ...all.map((token) =>
      base(
        token,
        scene.radii[token.name],
        token.name === scene.actor?.name,
        selected.name === token.name,
      ),
    ),
    ...scene.steps.map(
      (step, at) => step.path && handle(step, at, step.path, scene.radii[step.character]),
    ),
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

/** Along the longer side; and beside a wall, since it would hide a thin one. @param {Entry} piece */
function caption(piece) {
  const [[left, right], [near, far]] = [0, 1].map((axis) => {
    const values = outline(piece).map((corner) => corner[axis]);
    return [Math.min(...values), Math.max(...values)];
  });
  const tall = far - near > right - left;
  const beside = piece.kind === "wall";
  const x = beside && tall ? left : (left + right) / 2;
  const y = beside && !tall ? -far : -(near + far) / 2;
  return s(
    "text",
    { x, y, dy: beside ? "-0.4em" : "0.35em", transform: `rotate(${tall ? -90 : 0} ${x} ${y})` },
    piece.name,
  );
}

/** @param {Entry} token @param {number} radius @param {boolean} acting @param {boolean} selected */
function base(token, radius, acting, selected) {
  const [x, y] = token.at;
  const classes = [token.side, acting && "acting", selected && "selected", token.prone && "prone"];
  return s(
    "g",
    {
      "data-name": token.name,
      "data-key": `token:${token.name}`,
      class: classes.filter(Boolean).join(" "),
      tabindex: 0,
      role: "button",
      "aria-label": `${token.name} (${Math.round(x)}, ${Math.round(y)})`,
    },
    token.facing != null &&
      s("path", {
        class: "facing",
        d: `M${-0.7 * radius} ${-0.7 * radius}L0 ${-1.7 * radius}L${0.7 * radius} ${-0.7 * radius}z`,
        transform: `translate(${x} ${-y}) rotate(${token.facing})`,
      }),
    s("circle", { cx: x, cy: -y, r: Math.max(radius, 0.2) }),
    Object.hasOwn(COLOURS, token.colour) &&
      s("circle", {
        cx: x,
        cy: -y,
        r: radius / 2,
        style: `fill:${COLOURS[token.colour]};stroke:none`,
      }),
    s(
      "text",
      { x, y: -y + radius, dy: "1em" },
      selected || acting ? token.name : brief(token.name),
    ),
  );
}

/** "Constable 3" is "Con 3", so that a crowd stays readable. @param {string} name */
function brief(name) {
  const [, stem, number] = /^(.*?)( \d+)?$/su.exec(name) ?? [];
  return [...(stem.split(" ").pop() ?? "")].slice(0, number ? 3 : 7).join("") + (number ?? "");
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
  const [x, y] = path[path.length - 1];
  return s(
    "g",
    { "data-step": at, class: "proposed" },
    s("circle", { cx: x, cy: -y, r: Math.max(radius, 0.2) }),
    s("text", { x, y: -y, dy: "0.35em" }, String(step.number)),
    s("text", { x: x + radius, y: -y, dx: "0.3em", dy: "0.35em", class: "length" }, step.length),
  );
}
