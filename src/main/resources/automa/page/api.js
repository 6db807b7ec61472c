/** Talks to the program, and holds its words in the chosen language. */
import "./storage.js";

/** @type {{lang: string, words: Record<string, string>, troubles: string[]}} */
export let page = { lang: localStorage.getItem("lang") ?? "", words: {}, troubles: [] };

const PATIENCE_MS = 3000;
const RETRY_MS = 1000;
/** The statuses of a program that is stopping, or of something in front of one that has stopped. */
const AWAY = [502, 503, 504];

/** The server's refusal, in words for the player. */
export class Refusal extends Error {
  /** @param {number} status @param {{error: string, field?: string, typed?: string}} answer @param {boolean} repeated */
  constructor(status, { error, field, typed = "" }, repeated) {
    super(error);
    this.status = status;
    /** The form's field that it is about. */
    this.field = field;
    /** What was in it, which tells it from others of its name. */
    this.typed = typed;
    /** The request was sent more than once, so an earlier copy may have been taken. */
    this.repeated = repeated;
  }
}

/** @param {string} path */
export function address(path) {
  return `${path}${path.includes("?") ? "&" : "?"}lang=${page.lang}`;
}

/**
 * Keeps trying until the program answers, so that no tap is lost, and says so meanwhile.
 * @param {string} path
 * @param {object} [body] makes it a POST
 * @returns {Promise<any>}
 */
export async function call(path, body) {
  const post = body && { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
  const slow = setTimeout(() => waiting(true), PATIENCE_MS);
  for (let repeated = false; ; repeated = true) {
    const reply = await fetch(address(path), post)
      .then(async (response) => ({ response, text: await response.text() }))
      .catch(() => undefined);
    if (reply && !AWAY.includes(reply.response.status)) {
      clearTimeout(slow);
      waiting(false);
      const { ok, status, statusText, headers } = reply.response;
      if (!headers.get("Content-Type")?.includes("json"))
        throw new Refusal(status, { error: `${status} ${statusText}` }, repeated);
      if (ok) return JSON.parse(reply.text);
      throw new Refusal(status, JSON.parse(reply.text), repeated);
    }
    waiting(true);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** It is a popover so that it shows above a dialog. @param {boolean} still */
function waiting(still) {
  const notice = /** @type {HTMLElement} */ (document.getElementById("waiting"));
  notice.textContent = still ? t("offline") : "";
  notice.togglePopover?.(still);
}

export async function loadWords() {
  page = await call("/api/page");
  document.documentElement.lang = page.lang;
  document.title = t("title");
}

/** @param {string} key @param {...(string | number)} values */
export function t(key, ...values) {
  return (page.words[`page.${key}`] ?? key).replace(/\{(\d)\}/g, (_, at) => String(values[at]));
}
