/** Where a browser blocks site data, the page's settings last only until it is closed. */

for (const name of /** @type {const} */ (["localStorage", "sessionStorage"])) {
  try {
    window[name].setItem("probe", "");
    window[name].removeItem("probe");
  } catch {
    /** @type {Map<string, string>} */
    const items = new Map();
    Object.defineProperty(window, name, {
      value: {
        getItem: (/** @type {string} */ key) => items.get(key) ?? null,
        setItem: items.set.bind(items),
        removeItem: items.delete.bind(items),
      },
    });
  }
}

export {};
