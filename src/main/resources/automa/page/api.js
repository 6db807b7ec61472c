/** Talks to the program, and holds its words in the chosen language. */

/** @type {{lang: string, words: Record<string, string>, troubles: string[]}} */
export let page = { lang: localStorage.getItem("lang") ?? "", words: {}, troubles: [] };

/** The server's refusal, in words for the player. A status of 0 means that it did not answer. */
export class Refusal extends Error {
  /** @param {number} status @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** @param {string} path */
export function address(path) {
  return `${path}${path.includes("?") ? "&" : "?"}lang=${page.lang}`;
}

/**
 * @param {string} path
 * @param {object} [body] makes it a POST
 * @returns {Promise<any>}
 */
export async function call(path, body) {
  const post = body && { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
  const response = await fetch(address(path), post).catch(() => {
    throw new Refusal(0, t("offline"));
  });
  const answer = await response.json();
  if (!response.ok) throw new Refusal(response.status, answer.error);
  return answer;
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
