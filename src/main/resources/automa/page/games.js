/** The saved games: to resume, rename or delete. */
/** @import {Entry} from "./types.js" */
import { call, page, t } from "./api.js";
import { button, confirmThen, dialog, h, tell } from "./dom.js";
import { field } from "./fields.js";

/** @typedef {{number: number, name: string, turn: number, played: string}} Listed */

/** Starts or resumes a game, and goes to it. @param {string} path @param {Entry} request */
export async function begin(path, request) {
  await call(path, request);
  tell("");
  if (location.hash === "#game") dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = "game";
}

export async function gamesList() {
  const list = h("ul", { class: "stack" });
  /** @type {Listed[]} */
  const first = await call("/api/games");
  dialog(t("old-games"), (close) => {
    /** @type {(request: Entry) => Promise<void>} */
    const change = async (request) => draw(await call("/api/games/change", request));
    /** @param {Listed} game @returns {HTMLElement} */
    const row = ({ number, name, turn, played }) => {
      const title = name || t("untitled", number);
      const typed = { name: title };
      const rename = () =>
        dialog(t("rename"), (done) => [
          field(typed, "name"),
          button(t("save"), () => change({ game: number, name: typed.name ?? "" }).then(done), {
            class: "main",
          }),
        ]);
      return h(
        "li",
        { class: "panel stack" },
        h("b", {}, title),
        h(
          "p",
          { class: "soft" },
          `${t("untitled", number)} · ${t("turn", turn)} · ${new Date(played).toLocaleString(page.lang, { dateStyle: "medium", timeStyle: "short" })}`,
        ),
        h(
          "div",
          { class: "chips" },
          button(t("resume"), () => begin("/api/games", { resume: number }).then(close)),
          button(t("rename"), rename, { class: "quiet" }),
          button(
            t("delete"),
            () =>
              confirmThen(t("delete-game", title), t("delete"), () =>
                change({ game: number, delete: true }),
              ),
            { class: "quiet" },
          ),
        ),
      );
    };
    const draw = (/** @type {Listed[]} */ games) =>
      list.replaceChildren(...(games.length > 0 ? games.map(row) : [h("li", {}, t("no-games"))]));
    draw(first);
    return [list];
  });
}
