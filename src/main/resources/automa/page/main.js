/** The frame round the views: where we are, the language, and light or dark. */
import { Refusal, address, call, loadWords, page, t } from "./api.js";
import { attempt, button, byId, dialog, focusTop, h, tell } from "./dom.js";
import { putToolsAway } from "./map.js";
import { phoneDialog, pocketDialog } from "./phone.js";
import { play } from "./play.js";
import { gamesList } from "./games.js";
import { quick } from "./quick.js";
import { rulesScreen } from "./rules.js";
import { setup } from "./setup.js";

/** @type {Record<string, (leaving: AbortSignal) => unknown>} */
const VIEWS = { game: play, quick, setup, rules: rulesScreen };
const dark = matchMedia("(prefers-color-scheme: dark)");
let visit = new AbortController();

function applyTheme() {
  document.documentElement.dataset.theme =
    localStorage.getItem("theme") ?? (dark.matches ? "dark" : "light");
}

function switchTheme() {
  localStorage.setItem(
    "theme",
    document.documentElement.dataset.theme === "dark" ? "light" : "dark",
  );
  applyTheme();
}

async function switchLanguage() {
  page.lang = page.lang === "ja" ? "en" : "ja";
  localStorage.setItem("lang", page.lang);
  await loadWords();
  await route();
}

async function menu() {
  const playing = await call("/api/game").catch(() => false);
  const from = playing && location.hash !== "#setup" ? "game" : "setup";
  const { table } = from === "game" ? playing : await call("/api/draft");
  dialog(t("menu"), (close) => [
    button(t("other-language"), () => switchLanguage().then(close), {
      lang: page.lang === "ja" ? "en" : "ja",
    }),
    button(t("theme"), switchTheme),
    button(t("old-games"), () => (close(), gamesList())),
    button(t("phone"), () => (close(), phoneDialog())),
    button(t("pocket"), () => (close(), pocketDialog(from))),
    h(
      "a",
      {
        class: "button",
        href: address(`/card?units=${table.units}&from=${from}`),
        target: "_blank",
      },
      t("card"),
    ),
    playing && h("a", { class: "button", href: address("/api/game/table") }, t("download")),
    playing && h("a", { class: "button", href: address("/api/game/test") }, t("record")),
  ]);
}

async function route() {
  visit.abort();
  visit = new AbortController();
  const name = Object.keys(VIEWS).find((each) => location.hash === `#${each}`) ?? "game";
  byId("top").replaceChildren(
    h("img", { src: "icon.svg", alt: "" }),
    h("b", {}, t("title")),
    h(
      "nav",
      {},
      Object.keys(VIEWS).map((each) =>
        h("a", { href: `#${each}`, "aria-current": each === name && "page" }, t(each)),
      ),
    ),
    button("☰", menu, { "aria-label": t("menu") }),
  );
  document.body.toggleAttribute("data-awake", name === "game" || name === "quick");
  putToolsAway();
  try {
    await VIEWS[name](visit.signal);
    focusTop();
  } catch (error) {
    if (!(name === "game" && error instanceof Refusal && error.status === 404)) throw error;
    location.replace("#setup");
  }
}

applyTheme();
dark.addEventListener("change", applyTheme);
addEventListener("hashchange", () => {
  document.querySelectorAll("dialog").forEach((box) => box.close());
  attempt(route);
});
attempt(async () => {
  await loadWords();
  tell(page.troubles.join("\n"));
  await route();
  if (new URLSearchParams(location.search).has("phone")) {
    history.replaceState(null, "", location.href.replace("&phone", ""));
    await phoneDialog();
  }
});
