/** Keeps a map readable at any zoom: a code on each token, and words only where there is room. */
/** @import {Entry} from "./types.js" */

import { listed } from "./table.js";

const TEXT_PIXELS = 13;
const TOKEN_PIXELS = 11;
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
    ...anchor(shape, "data-disc"),
  }));
  /** @type {Box[]} */
  const covered = [];
  for (const disc of discs) {
    // A small base is drawn larger, but a gap to its neighbour must still look like one.
    const room = Math.min(
      ...discs.map((other) =>
        other === disc
          ? Infinity
          : disc.radius +
            (Math.hypot(other.x - disc.x, other.y - disc.y) - disc.radius - other.radius) / 4,
      ),
    );
    const radius = Math.max(disc.radius, Math.min(TOKEN_PIXELS * pixel, room));
    disc.shape.setAttribute("transform", `translate(${disc.x} ${disc.y}) scale(${radius})`);
    covered.push({ x: disc.x - radius, y: disc.y - radius, width: 2 * radius, height: 2 * radius });
  }
  const labels = /** @type {SVGTextElement[]} */ ([...svg.querySelectorAll("[data-label]")]);
  const boxes = new Map(labels.map((label) => [label, label.getBBox()]));
  labels.sort((one, other) => Number(other.dataset.rank) - Number(one.dataset.rank));
  for (const label of labels) {
    const { x, y, radius } = anchor(label, "data-label");
    const box = /** @type {DOMRect} */ (boxes.get(label));
    const reach = radius && Math.max(radius, TOKEN_PIXELS * pixel) + pixel;
    const place = [...(radius ? [] : [[0, 0]]), ...SIDES]
      .map(([across, down]) => ({
        x: x + across * (reach + box.width / 2) - box.width / 2,
        y: y + down * (reach + box.height / 2) - box.height / 2,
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

/** @param {Element} shape @param {string} attribute */
function anchor(shape, attribute) {
  const [x, y, radius] = String(shape.getAttribute(attribute)).split(" ").map(Number);
  return { x, y: -y, radius };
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
