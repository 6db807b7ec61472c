/** Turns fingers and the mouse into pans, pinches, taps and drags, in the table's coordinates. */

import { arrange } from "./map-labels.js";

const TAP_PIXELS = 6;

/**
 * @typedef {{x: number, y: number, width: number, height: number}} View
 * @typedef {object} Drag
 * @property {(to: number[]) => void} move
 * @property {(to: number[]) => unknown} drop
 * @property {() => void} cancel
 *
 * @typedef {object} Handlers
 * @property {(at: number[], target: Element) => Drag | undefined} grab with none, the map is panned
 * @property {(at: number[], target: Element) => unknown} tap
 */

/** @type {Map<number, PointerEvent>} */
const fingers = new Map();

export function dragging() {
  return fingers.size > 0;
}

/** @param {SVGSVGElement} svg @param {View} view */
export function frame(svg, view) {
  if (!svg.isConnected)
    return new ResizeObserver(() => svg.isConnected && frame(svg, view)).observe(svg);
  // The map takes what room is left, and shows more of the table to fill it.
  const box = svg.getBoundingClientRect();
  const pixel = Math.max(view.width / box.width, view.height / box.height);
  const [width, height] = [box.width * pixel, box.height * pixel];
  const floor = /** @type {SVGRectElement} */ (svg.querySelector(".floor")).getBBox();
  const x = kept(view.x + (view.width - width) / 2, width, floor.x, floor.width);
  const y = kept(view.y + (view.height - height) / 2, height, floor.y, floor.height);
  if (dragging()) Object.assign(view, { x, y, width, height });
  svg.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
  arrange(svg);
}

/** Where a span begins if it shows little beyond the table. @param {number} start @param {number} span @param {number} edge @param {number} side */
function kept(start, span, edge, side) {
  const margin = span / 12;
  return span > side + 2 * margin
    ? edge + (side - span) / 2
    : Math.max(edge - margin, Math.min(edge + side + margin - span, start));
}

/** @param {View} view @param {number} factor @param {number[]} about */
export function zoom(view, factor, [x, y]) {
  const by = Math.min(20_000 / view.width, Math.max(5 / view.width, factor));
  Object.assign(view, {
    x: x + (view.x - x) * by,
    y: -y + (view.y + y) * by,
    width: view.width * by,
    height: view.height * by,
  });
}

/** @param {SVGSVGElement} svg @param {View} view changed in place @param {Handlers} handlers */
export function listen(svg, view, { grab, tap }) {
  fingers.clear();
  /** @type {{down: PointerEvent, target: Element, drag?: Drag, moved: boolean} | undefined} */
  let touch;
  const at = (/** @type {MouseEvent} */ event) => {
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      svg.getScreenCTM()?.inverse(),
    );
    return [point.x, -point.y];
  };
  const apart = (/** @type {MouseEvent} */ one, /** @type {MouseEvent} */ other) =>
    Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

  svg.onpointerdown = (event) => {
    const target = /** @type {Element} */ (event.target);
    svg.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, event);
    touch?.drag?.cancel();
    touch =
      fingers.size === 1
        ? { down: event, target, drag: grab(at(event), target), moved: false }
        : undefined;
  };
  svg.onpointermove = (event) => {
    const last = fingers.get(event.pointerId);
    if (!last || (touch && !touch.moved && apart(event, touch.down) < TAP_PIXELS)) return;
    const other = [...fingers.values()].find((finger) => finger !== last);
    fingers.set(event.pointerId, event);
    if (touch) touch.moved = true;
    if (touch?.drag) return touch.drag.move(at(event));
    if (other) {
      zoom(view, apart(last, other) / Math.max(1, apart(event, other)), at(other));
    } else {
      view.x += at(last)[0] - at(event)[0];
      view.y -= at(last)[1] - at(event)[1];
    }
    frame(svg, view);
  };
  svg.onpointerup = svg.onpointercancel = (event) => {
    const ended = touch;
    fingers.delete(event.pointerId);
    touch = undefined;
    if (event.type === "pointercancel") ended?.drag?.cancel();
    else if (ended?.moved) ended.drag?.drop(at(event));
    else if (ended) tap(at(event), ended.target);
  };
  svg.onwheel = (event) => {
    event.preventDefault();
    zoom(view, Math.exp(event.deltaY / 500), at(event));
    frame(svg, view);
  };
}
