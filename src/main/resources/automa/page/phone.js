/** The menu's two ways of taking the game to a phone. */
import { address, call, t } from "./api.js";
import { dialog, h } from "./dom.js";

const POLL_MS = 400;

export async function phoneDialog() {
  /** @type {{address: string, code: string}[]} */
  const [first, ...others] = await call("/api/phone");
  const way = (/** @type {{address: string, code: string}} */ each) => [
    h("img", { src: each.code, alt: t("qr-code"), class: "qr" }),
    h("p", { class: "soft" }, each.address),
  ];
  dialog(t("phone"), () => [
    first ? way(first) : h("p", {}, t("phone-needs-lan")),
    others.length > 0 &&
      h("details", {}, h("summary", {}, t("other-addresses")), others.flatMap(way)),
  ]);
}

/** Closing it stops the work. @param {"game" | "setup"} from whose gang it is for */
export async function pocketDialog(from) {
  const bar = h("progress", {});
  const body = h(
    "div",
    { class: "stack working", role: "status" },
    h("label", {}, t("pocket-working"), bar),
  );
  dialog(t("pocket"), () => [body]);
  try {
    let state = await call(`/api/pocket?from=${from}`, {});
    while (!state.ready) {
      Object.assign(bar, { max: state.whole, value: state.done });
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      if (!body.isConnected) return void (await call("/api/pocket", { stop: true }));
      state = await call("/api/pocket");
    }
    body.className = "stack";
    body.replaceChildren(
      ...state.leftOut.map((/** @type {string} */ line) => h("p", { class: "soft" }, line)),
      h("a", { class: "button", href: address("/api/pocket/file") }, t("pocket-save")),
    );
  } catch (error) {
    body.replaceChildren();
    throw error;
  }
}
