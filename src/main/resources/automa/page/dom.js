/** Builds elements. Text only ever becomes text nodes, so a name cannot become markup. */
import { Refusal, t } from "./api.js";

const DOUBLE_TAP_MS = 350;
const FINGER_PIXELS = 40;

/** @type {MouseEvent | undefined} */
let lastTap;

// The second half of a double tap would land on whatever the first has put in its place.
addEventListener(
  "click",
  (event) => {
    if (
      lastTap &&
      event.detail > 0 &&
      event.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.screenX - lastTap.screenX, event.screenY - lastTap.screenY) < FINGER_PIXELS
    ) {
      event.preventDefault();
      event.stopPropagation();
    } else if (
      event.detail > 0 &&
      /** @type {Element} */ (event.target).closest("button, a, summary")
    ) {
      lastTap = event;
    }
  },
  true,
);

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
 * It takes no second tap until the first is done, unless it is a choice in a view that queues them.
 * @param {Child | Child[]} label
 * @param {() => unknown} action whatever it throws is shown to the player
 * @param {Record<string, any>} [attributes]
 */
export function button(label, action, attributes = {}) {
  let busy = false;
  const onclick = async () => {
    if (busy) return;
    busy = !control.matches(".queueing :is([aria-pressed], .history [data-key])");
    await attempt(action);
    busy = false;
  };
  const control = h("button", { type: "button", onclick, ...attributes }, label);
  return control;
}

/** @param {() => unknown} action */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    if (!(error instanceof Refusal && mark(error, message))) tell(message);
  }
}

/** Puts a message under the field that it is about, if that is on show. @param {Refusal} refusal @param {string} message */
function mark({ field: name, typed }, message) {
  const form = document.querySelector("dialog[open]") ?? document.querySelector("[data-editing]");
  const inputs = [...(form?.querySelectorAll(`[name="${CSS.escape(name ?? "")}"]`) ?? [])];
  const same = (/** @type {string} */ value) =>
    value.normalize("NFKC").trim() === typed.normalize("NFKC");
  const all = /** @type {HTMLInputElement[]} */ (inputs);
  const input = all.find(({ value }) => same(value)) ?? all.find(({ value }) => value) ?? all.at(0);
  if (input) markInput(input, message);
  return Boolean(input);
}

/** @param {HTMLInputElement} input @param {string} message */
export function markInput(input, message) {
  if (input.getAttribute("aria-invalid")) return input.focus();
  const note = h("p", { class: "error wide", role: "alert" }, message);
  input.parentElement?.after(note);
  input.setAttribute("aria-invalid", "true");
  input.addEventListener(
    "input",
    () => {
      note.remove();
      input.removeAttribute("aria-invalid");
    },
    { once: true },
  );
  input.focus();
}

/** @param {string} question @param {string} yes @param {() => unknown} action */
export function confirmThen(question, yes, action) {
  dialog(question, (close) => [
    button(yes, async () => (await action(), close()), { class: "main" }),
  ]);
}

/** Shows a message in the open dialog, or else across the top; an empty one clears it.
 * @param {string} message @param {Child} [offer] a button to go with it */
export function tell(message, offer) {
  const inDialog = [...document.querySelectorAll("dialog[open] > div > .error:not(.wide)")].pop();
  if (inDialog && message && !offer) {
    inDialog.textContent = message;
    inDialog.scrollIntoView({ block: "nearest" });
  } else {
    byId("alert").replaceChildren(
      message &&
        h(
          "div",
          {},
          h("p", {}, message),
          offer,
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
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing && event.target instanceof HTMLInputElement) {
      event.preventDefault();
      /** @type {HTMLElement | null} */ (box.querySelector(".main"))?.click();
    }
  });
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
  return box;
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

/** @type {Set<string>} */
const unfolded = new Set();

/** A part that stays open when the view is redrawn. @param {string} key @param {Child[]} summary @param {...Child} content */
export function folded(key, summary, ...content) {
  const box = h(
    "details",
    {
      open: unfolded.has(key),
      ontoggle: () => (box.open ? unfolded.add(key) : unfolded.delete(key)),
    },
    h("summary", {}, summary),
    content,
  );
  return box;
}
