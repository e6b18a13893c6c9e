// Search. It looks for each word of the query as a substring, which needs no
// word lists and finds a Korean noun whatever particle follows it.
(() => {
  /** @typedef {{id: string, heading: string, text: string, code: string, spoiler: string}} Section */
  /** @typedef {{url: string, title: string, sections: Section[]}} Page */
  /** @typedef {{page: Page, section: Section, fields: string[]}} Entry */

  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("gb-search"));
  const input = /** @type {HTMLInputElement} */ (document.getElementById("gb-query"));
  const results = /** @type {HTMLElement} */ (document.getElementById("gb-results"));
  const status = /** @type {HTMLElement} */ (document.getElementById("gb-search-status"));
  const limit = 30;
  /** What a match is worth in the heading, text, page title, code and spoilers. */
  const weights = [20, 6, 4, 2, 1];
  /** @type {Entry[] | undefined} */
  let entries;
  let requested = false;
  let selected = 0;

  /** @param {string} text */
  const fold = (text) => text.normalize("NFC").toLowerCase();

  function load() {
    requested = true;
    status.textContent = "Loading…";
    const script = document.createElement("script");
    script.src = dialog.dataset.index ?? "";
    script.onload = () => {
      const pages = /** @type {Page[]} */ (Reflect.get(window, "gridbookIndex"));
      entries = pages.flatMap((page) =>
        page.sections.map((section) => ({
          page,
          section,
          fields: [section.heading, section.text, page.title, section.code, section.spoiler].map(
            fold,
          ),
        })),
      );
      update();
    };
    script.onerror = () => {
      requested = false;
      status.textContent = "The search index could not be loaded.";
    };
    document.head.append(script);
  }

  /** Is 0 unless every word occurs, and one at least outside the page's title.
   * @param {Entry} entry
   * @param {string[]} words */
  function score({ fields }, words) {
    let total = 0;
    let own = false;
    for (const word of words) {
      const found = fields.map((field) => field.includes(word));
      if (!found.includes(true)) return 0;
      own ||= found.some((hit, i) => hit && i !== 2);
      total += weights[found.indexOf(true)] + Math.min(fields[1].split(word).length - 1, 5) / 2;
    }
    const phrase = words.join(" ");
    const whole = words.length > 1 && fields.some((field) => field.includes(phrase));
    return own ? total + (whole ? 15 : 0) : 0;
  }

  /** Makes an element of text, with the words marked.
   * @param {string} tag
   * @param {string} text
   * @param {RegExp} words */
  function marked(tag, text, words) {
    const element = document.createElement(tag);
    for (const [i, piece] of text.normalize("NFC").split(words).entries()) {
      element.append(
        i % 2 ? Object.assign(document.createElement("mark"), { textContent: piece }) : piece,
      );
    }
    return element;
  }

  /** @param {Section} section
   * @param {RegExp} words */
  function excerpt(section, words) {
    for (const field of [section.text, section.code]) {
      const text = field.normalize("NFC");
      const at = text.search(words);
      if (at < 0) continue;
      const from = at < 50 ? 0 : Math.min(text.indexOf(" ", at - 50) + 1 || at, at);
      return `${from ? "…" : ""}${text.slice(from, from + 160)}${from + 160 < text.length ? "…" : ""}`;
    }
    if (words.test(section.spoiler) && !words.test(section.heading))
      return "In a hint, solution or answer.";
    return section.text.slice(0, 160);
  }

  /** @param {Entry} entry
   * @param {RegExp} words */
  function result({ page, section }, words) {
    const link = document.createElement("a");
    link.href =
      dialog.dataset.root + page.url + (section.id && `#${encodeURIComponent(section.id)}`);
    link.role = "option";
    link.tabIndex = -1;
    link.append(marked("strong", section.heading || page.title, words));
    if (section.heading && section.heading !== page.title)
      link.append(" ", marked("small", page.title, words));
    link.append(marked("p", excerpt(section, words), words));
    return link;
  }

  function update() {
    if (!entries) return;
    const words = fold(input.value).split(/\s+/).filter(Boolean);
    const pattern = new RegExp(
      `(${words.map((w) => w.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|")})`,
      "i",
    );
    const found = entries
      .map((entry) => ({ entry, score: score(entry, words) }))
      .filter((hit) => hit.score > 0)
      .sort((a, b) => b.score - a.score);
    results.replaceChildren(...found.slice(0, limit).map((hit) => result(hit.entry, pattern)));
    results.hidden = found.length === 0;
    input.ariaExpanded = String(found.length > 0);
    const count =
      found.length > limit ? `The best ${limit} of ${found.length}` : found.length || "No";
    status.textContent = words.length
      ? `${count} ${found.length === 1 ? "result" : "results"}`
      : "Type to search. ↑ ↓ choose, Enter opens, Esc closes.";
    select(0);
  }

  /** @param {number} index */
  function select(index) {
    const options = [...results.children];
    selected = (index + options.length) % options.length;
    input.removeAttribute("aria-activedescendant");
    for (const [i, option] of options.entries()) {
      option.id = `gb-result-${i}`;
      option.ariaSelected = String(i === selected);
      if (i !== selected) continue;
      input.setAttribute("aria-activedescendant", option.id);
      option.scrollIntoView({ block: "nearest" });
    }
  }

  function open() {
    if (!requested) load();
    if (!dialog.open) dialog.showModal();
    input.select();
  }

  document.getElementById("gb-search-open")?.addEventListener("click", open);
  addEventListener("keydown", (event) => {
    const field =
      event.target instanceof Element &&
      event.target.closest("input, textarea, select, [contenteditable]");
    const typing = field === input ? dialog.open : field;
    const asked =
      event.ctrlKey || event.metaKey ? event.code === "KeyK" : event.key === "/" && !typing;
    if (!asked || event.defaultPrevented) return;
    event.preventDefault();
    open();
  });
  input.addEventListener("input", update);
  input.addEventListener("keydown", (event) => {
    if (event.isComposing) return; // the key belongs to the input method
    if (event.key === "ArrowDown") select(selected + 1);
    else if (event.key === "ArrowUp") select(selected - 1);
    else if (event.key === "Enter") results.querySelectorAll("a")[selected]?.click();
    else if (event.key === "Escape") dialog.close();
    else return;
    event.preventDefault();
  });
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || (target instanceof Element && target.closest("a"))) dialog.close();
  });
})();
