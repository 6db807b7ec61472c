/** The taps that bring a piece on, pick it up, put it down and lead it off. */
/** @import {Entry, Game, Send} from "./types.js" */
import { t } from "./api.js";
import { button, dialog, h } from "./dom.js";
import { placeByTap } from "./map.js";
import { figures, inPlay } from "./table.js";

/** Those that a piece's state calls for, under its name. @param {Game} game @param {Entry} piece @param {Send} send */
export function pieceButtons({ table }, piece, send) {
  const character = piece.name;
  /** @param {string} key @param {Entry} set @param {() => unknown} [then] */
  const tap = (key, set, then) =>
    button(t(key, piece.carrying), () => send({ command: "edit", character, set }).then(then), {
      "data-key": `${key}:${character}`,
    });
  const place = () => table.table && placeByTap(table);
  const here = inPlay(table, piece);
  const buttons = [
    piece.reserve && tap("bring-on", { reserve: false }, place),
    here && piece.carrying && tap("drop", { carrying: null }),
    here && piece.carrying && tap("lead-off", { left: true }),
    here && piece.disarmed && tap("rearm", { disarmed: false }),
  ].filter(Boolean);
  return buttons.length > 0 && h("div", { class: "chips states" }, buttons);
}

/** Those for a figure's own dialog. @param {Game} game @param {Entry} figure @param {Send} send @param {() => void} close */
export function figureButtons({ table }, figure, send, close) {
  const edit = (/** @type {Entry} */ set) =>
    send({ command: "edit", character: figure.name, set }).then(close);
  const choose = () =>
    dialog(t("pick-up"), (done) =>
      [...table.features, ...figures(table).reverse()]
        .filter((piece) => piece.name !== figure.name && inPlay(table, piece))
        .map(({ name }) => button(name, () => edit({ carrying: name }).then(done))),
    );
  return (
    inPlay(table, figure) &&
    h(
      "div",
      { class: "chips" },
      !figure.carrying && button(t("pick-up"), choose),
      button(t("lead-off"), () => edit({ left: true })),
    )
  );
}
