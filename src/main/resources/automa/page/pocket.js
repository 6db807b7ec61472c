/**
 * The pocket file's script, which is written into it. It follows the links as they are, and keeps
 * the chi, the turn and the marks that they say have changed. It knows no rule.
 */

/**
 * @typedef {object} Game
 * @property {number} turn
 * @property {number} chi
 * @property {boolean} turnover
 * @property {string[][]} marks of each figure
 * @property {number} figure the one that is acting
 * @property {string} screen
 * @property {string} rolled what the last dice showed
 * @property {{screen: string, figure: number} | null} rally where to go back to afterwards
 */

const UNDO_KEPT = 100;
const DOUBLE_TAP_MS = 300;

const { dataset } = document.body;
const KEY = `automa-pocket-${dataset.key}`;
const words = JSON.parse(dataset.words ?? "{}");
const figures = links("#gang [data-figure]");
let lastTap = -DOUBLE_TAP_MS;

/** The present game comes last. @type {Game[]} */
let games = [opening()];
try {
  games = JSON.parse(localStorage.getItem(KEY) ?? "null") ?? games;
} catch {
  // Some previews allow script but no storage.
}

/** @param {string} selector @param {ParentNode} within */
function links(selector, within = document) {
  return /** @type {HTMLAnchorElement[]} */ ([...within.querySelectorAll(selector)]);
}

/** @param {string | undefined} list */
function split(list) {
  return list ? list.split(" ") : [];
}

/** @param {string} key @param {...(string | number)} values */
function t(key, ...values) {
  return String(words[`pocket.script.${key}`]).replace(/\{(\d)\}/g, (_, at) => `${values[at]}`);
}

/** @returns {Game} */
function opening() {
  const marks = figures.map((link) => split(link.dataset.marks));
  return {
    turn: 1,
    chi: Number(dataset.chi),
    turnover: false,
    marks,
    figure: 0,
    screen: "gang",
    rolled: "",
    rally: null,
  };
}

/** @param {string} id */
function section(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {(game: Game) => unknown} edit */
function change(edit) {
  const game = JSON.parse(JSON.stringify(games[games.length - 1]));
  edit(game);
  keep([...games, game].slice(-UNDO_KEPT));
}

/** @param {Game[]} latest */
function keep(latest) {
  games = latest;
  try {
    localStorage.setItem(KEY, JSON.stringify(games));
  } catch {
    // The game lasts as long as the page does.
  }
  render();
}

/** @param {Game} game @param {string} signed */
function mark(game, signed, figure = game.figure) {
  const others = game.marks[figure].filter((each) => each !== signed.slice(1));
  game.marks[figure] = signed[0] === "+" ? [...others, signed.slice(1)] : others;
}

/** @param {Game} game @param {HTMLAnchorElement} link */
function follow(game, link) {
  let id = link.hash.slice(1);
  // Only a rally's screen has a way on as well. An extra may be rallied from its own screen, too.
  if (id === "rallied" && link.nextElementSibling)
    game.rally = { screen: game.screen, figure: game.figure };
  if (id === "gang" || (id === "rallied" && !game.rally)) [id, game.rally] = ["gang", null];
  if (link.dataset.mark) mark(game, link.dataset.mark);
  if (link.dataset.figure) {
    game.figure = Number(link.dataset.figure);
    const may = split(figures[game.figure].dataset.may);
    const first = [
      `f${game.figure}`,
      ...game.marks[game.figure].filter((each) => may.includes(each)).sort(),
    ].join("-");
    id =
      game.screen === "gang"
        ? first
        : (links("[data-rallied]", section(first))[0]?.hash.slice(1) ?? id);
  }
  game.screen = id;
  const { chi, marks, turnover, asks } = section(game.screen).dataset;
  game.chi = Math.max(0, game.chi + Number(chi ?? 0));
  game.turnover ||= turnover !== undefined;
  split(marks).forEach((each) => mark(game, each));
  // A kind of figure stands for many, so nothing is kept of it.
  if (dataset.kinds !== undefined && /^(gang|rallied)$/.test(id)) game.marks = opening().marks;
  if (asks === "chi") follow(game, nearest(game.screen, game.chi));
}

/** The answer for a number, or for the nearest that has one. @param {string} id @param {number} value */
function nearest(id, value) {
  const gap = (/** @type {HTMLAnchorElement} */ link) =>
    Math.min(...split(link.dataset.values).map((each) => Math.abs(Number(each) - value)));
  return links("a[data-values]", section(id)).sort((one, other) => gap(one) - gap(other))[0];
}

/** @param {Game} game @param {HTMLAnchorElement[]} row */
function roll(game, row) {
  const [kind, sides] = split(section(game.screen).dataset.asks);
  const [dice, , hits = ""] = split(row[0].dataset.values);
  const die = () => 1 + Math.floor(Math.random() * (kind === "die" ? Number(sides) : 6));
  const faces = Array.from({ length: kind === "die" ? 1 : Number(dice) }, die);
  const successes = faces.filter((face) => hits.includes(`${face}`)).length;
  game.rolled = t("rolled", faces.join(", "));
  follow(game, kind === "die" ? nearest(game.screen, faces[0]) : row[successes]);
}

/** @param {string} tag @param {string} text */
function added(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text, className: "added" });
}

/** @param {string} label @param {() => unknown} onclick @param {string} [name] for a screen reader */
function button(label, onclick, name) {
  const element = Object.assign(added("button", label), { onclick });
  if (name) element.setAttribute("aria-label", name);
  return element;
}

/** @param {HTMLElement} element */
function main(element) {
  element.classList.add("main");
  return element;
}

/** @param {...HTMLElement} buttons */
function row(...buttons) {
  const nav = added("nav", "");
  nav.append(...buttons);
  return nav;
}

function render() {
  const game = games[games.length - 1];
  const shown = section(game.screen);
  const moved = !shown.classList.contains("shown");
  links(".added").forEach((each) => each.remove());
  document.querySelector(".shown")?.classList.remove("shown");
  shown.classList.add("shown");
  const undo = button("↶", () => keep(games.slice(0, -1)), t("undo"));
  undo.toggleAttribute("disabled", games.length < 2);
  document.querySelector("header")?.append(
    added("b", t("status", game.turn, game.chi, `${dataset.starting}`)),
    button("−", () => change((next) => (next.chi = Math.max(0, next.chi - 1))), t("chi-down")),
    button("+", () => change((next) => next.chi++), t("chi-up")),
    undo,
  );
  if (game.rolled) shown.prepend(added("aside", game.rolled));
  if (game.screen === "gang") gang(game, shown);
  else if (game.screen === "rallied") rallied(game, shown);
  else if (!shown.querySelector("h1")) shown.prepend(added("h1", figures[game.figure].text));
  for (const nav of links("nav", shown)) {
    const dice = links("a[data-values]", nav);
    if (dice.length > 1)
      nav.append(main(button(t("roll"), () => change((next) => roll(next, dice)))));
  }
  if (moved) {
    shown.tabIndex = -1;
    shown.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}

/** @param {Game} game @param {HTMLElement} shown */
function gang(game, shown) {
  const next = game.turnover
    ? -1
    : game.marks.findIndex((marks) => !marks.includes("activated") && !marks.includes("out"));
  figures.forEach((link, at) => {
    const out = game.marks[at].includes("out");
    if (dataset.kinds !== undefined) return;
    link.className = at === next ? "next" : game.marks[at].join(" ");
    const flip = () => change((later) => mark(later, out ? "-out" : "+out", at));
    link.after(button(t(out ? "back" : "out"), flip));
  });
  const nextTurn = button(t("next-turn"), () =>
    change((later) => {
      later.turn++;
      later.turnover = false;
      figures.forEach((_, at) => mark(later, "-activated", at));
    }),
  );
  const again = button(t("new-game"), () =>
    change((later) =>
      Object.assign(later, opening(), {
        chi: Number(dataset.starting),
        marks: figures.map(() => []),
      }),
    ),
  );
  if (next < 0)
    shown.querySelector("h2")?.before(added("aside", t("your-turn")), row(main(nextTurn)));
  shown.querySelector(".list")?.after(next < 0 ? row(again) : row(nextTurn, again));
}

/** @param {Game} game @param {HTMLElement} shown */
function rallied(game, shown) {
  for (const link of links("[data-figure]", shown))
    link.className = game.marks[Number(link.dataset.figure)].join(" ");
  const back = () =>
    change((later) => {
      Object.assign(later, later.rally, { rally: null });
      follow(later, links("a", section(later.screen))[1]);
    });
  shown.append(row(main(button(t("end-rally"), back))));
}

document.addEventListener(
  "click",
  (event) => {
    const target = /** @type {Element} */ (event.target);
    const link = target.closest("a");
    // The second half of a double tap would land on the next screen.
    const double =
      event.detail > 0 && target.closest("main") && event.timeStamp - lastTap < DOUBLE_TAP_MS;
    if (link || double) event.preventDefault();
    if (double) return event.stopPropagation();
    lastTap = event.timeStamp;
    if (link) change((game) => ((game.rolled = ""), follow(game, link)));
  },
  true,
);
document.body.classList.add("scripted");
render();

export {};
