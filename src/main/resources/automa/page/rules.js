/** The Rules screen's frame: its three tabs, undo, and a line on what the last change did. */
/** @import {Entry, Preview, Rules} from "./types.js" */
import { call, t } from "./api.js";
import { button, byId, h, show, tell, toggle } from "./dom.js";
import { effectTab, progressBar } from "./rules-effect.js";
import { flowTab } from "./rules-flow.js";
import { resumeLine } from "./rules-line.js";
import { numbersTab } from "./rules-numbers.js";

const POLL_MS = 500;
const POLLS_A_READING = 4;

/** @type {Rules} */
let rules;
/** @type {Preview | undefined} */
let preview;
let tab = sessionStorage.getItem("tab") ?? "flow";
let open = false;
/** Changes wait their turn, so that none of several quick taps is lost. @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @param {AbortSignal} leaving */
export async function rulesScreen(leaving) {
  rules = await call("/api/rules");
  // A reload is not a new visit, so Effect goes on comparing with the same rules.
  if (!sessionStorage.getItem("visiting")) await call("/api/rules/preview", { command: "open" });
  if (leaving.aborted) return;
  sessionStorage.setItem("visiting", "yes");
  leaving.addEventListener("abort", () => sessionStorage.removeItem("visiting"));
  open = true;
  preview = undefined;
  tell("");
  leaving.addEventListener("abort", () => (open = false));
  render();
  resumeLine(rules, send);
  poll(leaving);
}

/** @param {AbortSignal} leaving */
async function poll(leaving) {
  for (let count = 1; !leaving.aborted; count++) {
    const before = rules;
    const latest = await call("/api/rules/preview").catch(() => preview);
    if (rules === before && !leaving.aborted) showPreview(latest);
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    if (count % POLLS_A_READING === 0 && !leaving.aborted) await inTurn(refresh).catch(() => {});
  }
}

/** @param {() => Promise<void>} job */
function inTurn(job) {
  const done = queue.then(job);
  queue = done.catch(() => {});
  return done;
}

async function refresh() {
  const latest = await call("/api/rules");
  if (JSON.stringify(latest) === JSON.stringify(rules)) return;
  if (rules.mistakes.length > latest.mistakes.length) tell("");
  rules = latest;
  render();
}

/** @param {Entry} command */
function send(command) {
  return inTurn(async () => {
    byId("view").setAttribute("aria-busy", "true");
    try {
      const known = new Set(rules.sections.flatMap(({ lines }) => lines.map(({ name }) => name)));
      rules = await call("/api/rules", { revision: rules.revision, ...command });
      preview = undefined;
      tell("");
      render();
      [...document.querySelectorAll("[data-rule]")]
        .find((line) => !known.has(line.getAttribute("data-rule") ?? ""))
        ?.scrollIntoView({ block: "center" });
    } catch (error) {
      await refresh();
      throw error;
    } finally {
      byId("view").removeAttribute("aria-busy");
    }
  });
}

/** @param {string} command */
async function work(command) {
  showPreview(await call("/api/rules/preview", { command }));
}

/** Only what has changed is redrawn, so that a tap is not lost to a moving bar. @param {Preview} latest */
function showPreview(latest) {
  const gist = (/** @type {Preview | undefined} */ each) =>
    JSON.stringify({ ...each, progress: each?.progress?.label });
  const same = gist(latest) === gist(preview);
  preview = latest;
  if (same)
    document.querySelector("#view progress")?.setAttribute("value", `${latest.progress?.done}`);
  else if (tab === "effect") render();
  else document.querySelector("#view .last-change")?.replaceWith(lastChange());
}

/** @param {string} name */
function choose(name) {
  tab = name;
  tell("");
  sessionStorage.setItem("tab", name);
  render();
  scrollTo(0, 0);
}

function lastChange() {
  const summary = [preview?.differences, preview?.tests].filter(Boolean).join(" ");
  return h(
    "div",
    { class: "last-change panel" },
    h(
      "div",
      { class: "status" },
      h("span", { role: "status" }, rules.undo ?? ""),
      [
        ["↶", "undo", rules.undo],
        ["↷", "redo", rules.redo],
      ].map(([sign, command, what]) =>
        button(sign, () => send({ command }), {
          "aria-label": t(`${command}`),
          title: what,
          "data-key": command,
          disabled: !what,
        }),
      ),
    ),
    (!preview || preview.progress) && progressBar(preview?.progress, () => work("stop")),
    tab !== "effect" &&
      summary &&
      !preview?.progress &&
      button(`${summary} ›`, () => choose("effect"), { class: "quiet", title: t("see-effect") }),
  );
}

function render() {
  if (!open) return;
  const typing = document.activeElement;
  const unsent = typing instanceof HTMLInputElement && typing.value !== typing.defaultValue;
  show(
    "narrow rules",
    h("h1", { class: "unseen", tabindex: -1 }, t("rules")),
    rules.mistakes.length > 0 &&
      h(
        "div",
        { class: "notice broken", role: "alert" },
        [t("rules-broken"), ...rules.mistakes].join("\n"),
      ),
    rules.strays.length > 0 && h("div", { class: "notice" }, rules.strays.join("\n")),
    h(
      "div",
      { class: "chips tabs" },
      ["flow", "numbers", "effect"].map((name) =>
        toggle(t(`tab.${name}`), name === tab, () => choose(name)),
      ),
    ),
    tab === "numbers"
      ? numbersTab(rules, send)
      : tab === "effect"
        ? effectTab(preview, work, send)
        : flowTab(rules, send),
    h("p", { class: "soft path" }, t("files-in", rules.folder)),
    lastChange(),
  );
  // The next number may be half typed when the last one's answer comes.
  if (unsent && document.activeElement instanceof HTMLInputElement)
    document.activeElement.value = typing.value;
}
