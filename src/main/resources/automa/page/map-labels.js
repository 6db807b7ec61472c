/** Keeps a map readable at any zoom: a code on each token, and words only where there is room. */
/** @import {Entry} from "./types.js" */

import { listed } from "./table.js";

const TEXT_PIXELS = 13;
const TOKEN_PIXELS = 10;
const GAP_PIXELS = 3;
const NUDGES = 30;
/** Where a label may go: below, above, and to each side and corner. */
const SIDES = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/** One or two characters that tell each figure from the rest of its gang: "Hatchet 3" is H3. @param {Entry} table */
export function tokenCodes(table) {
  /** @type {Map<string, string>} */
  const codes = new Map();
  for (const list of ["automa", "player", "neutrals"]) {
    const taken = new Set();
    for (const { name } of listed(table, list)) {
      const [, stem, number = ""] = /^(.+?) ?(\d{1,2})?$/su.exec(name) ?? [];
      const [initial, ...rest] = [...(stem.split(" ").pop() || stem)];
      const choices = number
        ? [number.length > 1 ? number : initial + number, ...rest.map((letter) => letter + number)]
        : [initial, ...rest.map((letter) => initial + letter)];
      const code = choices.find((each) => !taken.has(each)) ?? String(taken.size + 1);
      taken.add(code);
      codes.set(name, code);
    }
  }
  return codes;
}

/** Sizes the tokens and places the labels, which takes a map that is on the screen. @param {SVGSVGElement} svg */
export function arrange(svg) {
  const pixel = 1 / (svg.getScreenCTM()?.a || 1);
  svg.style.fontSize = `${TEXT_PIXELS * pixel}px`;
  const discs = [...svg.querySelectorAll("[data-disc]")].map((shape) => ({
    shape,
    drawn: 0,
    ...anchor(shape, "data-disc"),
  }));
  for (const disc of discs) disc.drawn = Math.max(disc.radius, TOKEN_PIXELS * pixel);
  spread(discs, GAP_PIXELS * pixel);
  /** @type {Box[]} */
  const covered = discs.map(({ shape, x, y, drawn }) => {
    shape.setAttribute("transform", `translate(${x} ${y}) scale(${drawn})`);
    return { x: x - drawn, y: y - drawn, width: 2 * drawn, height: 2 * drawn };
  });
  const labels = /** @type {SVGTextElement[]} */ ([...svg.querySelectorAll("[data-label]")]);
  const boxes = new Map(labels.map((label) => [label, label.getBBox()]));
  labels.sort((one, other) => Number(other.dataset.rank) - Number(one.dataset.rank));
  for (const label of labels) {
    const { x, y, radius, depth } = anchor(label, "data-label");
    const box = /** @type {DOMRect} */ (boxes.get(label));
    // Terrain has a depth. Its name goes on it only if that leaves it in sight.
    const inside = depth > 0.7 * box.height && radius > box.height;
    const [wide, deep] = depth
      ? [radius, depth]
      : Array(2).fill(Math.max(radius, TOKEN_PIXELS * pixel) + pixel);
    const place = [...(inside ? [[0, 0]] : []), ...SIDES]
      .map(([across, down]) => ({
        x: x + across * (wide + box.width / 2) - box.width / 2,
        y: y + down * (deep + box.height / 2) - box.height / 2,
        width: box.width,
        height: box.height,
      }))
      .find(
        (tried) =>
          holds(svg.viewBox.baseVal, tried) && !covered.some((other) => overlap(tried, other)),
      );
    label.style.visibility = place ? "" : "hidden";
    if (place) {
      label.setAttribute("transform", `translate(${place.x - box.x} ${place.y - box.y})`);
      covered.push(place);
    }
  }
}

/**
 * Small bases are drawn larger, and so are nudged apart. Those in contact still touch, and others do not.
 * @param {{shape: Element, x: number, y: number, radius: number, drawn: number}[]} discs @param {number} gap
 */
function spread(discs, gap) {
  const pieces = discs.filter(({ shape }) => shape.closest("[data-name]"));
  const pairs = pieces.flatMap((one, at) =>
    pieces.slice(at + 1).map((other) => {
      const clear = Math.hypot(other.x - one.x, other.y - one.y) / (one.radius + other.radius);
      return {
        one,
        other,
        least: one.drawn + other.drawn + (clear > 1.02 && one.drawn > one.radius ? gap : 0),
      };
    }),
  );
  for (let nudge = 0; nudge < NUDGES; nudge++) {
    for (const { one, other, least } of pairs) {
      const [across, down] = [other.x - one.x, other.y - one.y];
      const share = Math.max(0, least / (Math.hypot(across, down) || least) - 1) / 2;
      Object.assign(one, { x: one.x - across * share, y: one.y - down * share });
      Object.assign(other, { x: other.x + across * share, y: other.y + down * share });
    }
  }
}

/** @param {Element} shape @param {string} attribute */
function anchor(shape, attribute) {
  const [x, y, radius, depth = 0] = String(shape.getAttribute(attribute)).split(" ").map(Number);
  return { x, y: -y, radius, depth };
}

/** @param {Box} one @param {Box} other */
function overlap(one, other) {
  return (
    one.x < other.x + other.width &&
    other.x < one.x + one.width &&
    one.y < other.y + other.height &&
    other.y < one.y + one.height
  );
}

/** @param {Box} outer @param {Box} inner */
function holds(outer, inner) {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height
  );
}
