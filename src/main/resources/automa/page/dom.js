/** Builds elements. Text only ever becomes text nodes, so a name cannot become markup. */
import { t } from "./api.js";

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Record<string, any>} attributes "on…" adds a listener; false and null are left out
 * @param {(Child | Child[])[]} children
 */
export function fill(element, attributes, children) {
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(key, value);
  }
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, any>} attributes
 * @param {...(Child | Child[])} children
 */
export function h(tag, attributes, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {Child | Child[]} label
 * @param {() => unknown} action whatever it throws is shown to the player
 * @param {Record<string, any>} [attributes]
 */
export function button(label, action, attributes = {}) {
  return h("button", { type: "button", onclick: () => attempt(action), ...attributes }, label);
}

/** @param {() => unknown} action */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    tell(error instanceof Error ? error.message : String(error));
  }
}

/** Shows a message in the open dialog, or else across the top; an empty one clears it.
 * @param {string} message */
export function tell(message) {
  const inDialog = [...document.querySelectorAll("dialog[open] .error")].pop();
  if (inDialog && message) {
    inDialog.textContent = message;
    inDialog.scrollIntoView({ block: "nearest" });
  } else {
    byId("alert").replaceChildren(
      message &&
        h(
          "div",
          {},
          h("p", {}, message),
          button("✕", () => tell(""), { "aria-label": t("close") }),
        ),
    );
  }
}

/**
 * Replaces the view. Focus stays on the same control if it is still there.
 * @param {string} layout
 * @param {...(Child | Child[])} children
 */
export function show(layout, ...children) {
  const view = byId("view");
  const key = document.activeElement?.getAttribute("data-key");
  view.className = layout;
  view.replaceChildren();
  fill(view, {}, children);
  if (key)
    /** @type {HTMLElement | null} */ (
      view.querySelector(`[data-key="${CSS.escape(key)}"]`)
    )?.focus({ preventScroll: true });
}

/** Starts the eye and the screen reader at the top of a new scene. */
export function focusTop() {
  /** @type {HTMLElement | null} */ (document.querySelector("#view [tabindex='-1']"))?.focus({
    preventScroll: true,
  });
  scrollTo(0, 0);
}

/**
 * @param {string} title
 * @param {(close: () => void) => (Child | Child[])[]} content
 */
export function dialog(title, content) {
  const box = h("dialog", { "aria-label": title, onclose: () => box.remove() });
  const close = () => box.close();
  box.append(
    h(
      "div",
      { class: "stack" },
      h("h2", { tabindex: -1, autofocus: true }, title),
      ...content(close),
      h("p", { class: "error", role: "alert" }),
      button(t("close"), close, { class: "quiet" }),
    ),
  );
  document.body.append(box);
  box.showModal();
}

/** @type {Record<string, string>} */
export const COLOURS = {
  red: "#e0362c",
  orange: "#f08a24",
  yellow: "#f5d33f",
  green: "#33a457",
  blue: "#2f7de1",
  purple: "#9a55c9",
  black: "#111111",
  white: "#ffffff",
};

/** A figure's colour label. @param {string} [colour] */
export function dot(colour = "") {
  const name = colour.toLowerCase();
  return (
    Object.hasOwn(COLOURS, name) &&
    h("span", {
      class: "dot",
      role: "img",
      "aria-label": t(`choice.${name}`),
      style: `background:${COLOURS[name]}`,
    })
  );
}

/** @param {string} label @param {boolean} on @param {() => unknown} action */
export function toggle(label, on, action, key = label) {
  return button(label, action, { "aria-pressed": String(on), "data-key": key });
}
