// Finds the sections that match a query. It looks for each word as a substring,
// so it finds a Korean noun whatever particle follows it.

/** @typedef {{id: string, heading: string, text: string, code: string, spoiler: string}} GridbookSection */
/** @typedef {{url: string, title: string, technique?: string, sections: GridbookSection[]}} GridbookPage */
/** @typedef {{page: GridbookPage, section: GridbookSection, excerpt: () => string}} GridbookHit */

/** Returns the hits, best first, and the terms to mark in them.
 * @param {GridbookPage[]} pages
 * @param {string} query */
// biome-ignore lint/correctness/noUnusedVariables: search.js calls it
function gridbookRank(pages, query) {
  const { pattern, words } = gridbookSpelling;
  /** What a match is worth in the heading, text, page title, code and spoilers. */
  const weights = [7, 6, 4, 2, 1];
  const entries = pages.flatMap((page) => page.sections.map((section) => ({ page, section })));
  const prose = entries.flatMap(({ section }) => [section.heading, section.text]);
  prose.push(...pages.flatMap((page) => page.technique ?? []));
  const rest = entries.flatMap(({ page, section }) => [page.title, section.code, section.spoiler]);
  const forms = gridbookQuery(query, prose, [...prose, ...rest].join("\n"));
  if (forms.length === 0) return { hits: [], phrase: "", terms: [], any: /(?!)/g };
  const phrase = words(query).join(" ");
  const [each, any] = [forms.map(pattern), pattern(forms.flat())];
  // The query as it was typed, or its words side by side.
  const whole = new RegExp(
    `${pattern([phrase]).source}|${each.map(({ source }) => `(?:${source})`).join("[-\\s]?")}`,
    "giu",
  );

  // Of two sections that are alike, that of the page which speaks of it more comes first.
  const about = new Map(
    pages.map((page) => [
      page,
      Math.log1p(page.sections.reduce((n, { text }) => n + (text.match(whole)?.length ?? 0), 0)),
    ]),
  );
  // A heading that differs from a long name in its first word is of something else.
  const [, ...tail] = prose.join("\n").match(whole)?.[0].split(/[-\s]/) ?? [];
  const sibling = tail.length > 1 ? pattern([tail.join(" ")]) : /(?!)/;

  /** Is 0 unless every word occurs, and one at least outside the page's title.
   * @param {GridbookPage} page
   * @param {GridbookSection} section */
  function score(page, { heading, text, code, spoiler }) {
    const fields = [heading, text, page.title, code, spoiler];
    const often = (/** @type {RegExp} */ wanted) => Math.min(text.match(wanted)?.length ?? 0, 5);
    let total = 0;
    let own = false;
    for (const word of each) {
      const found = fields.map((field) => field.search(word) >= 0);
      if (!found.includes(true)) return 0;
      own ||= found.some((hit, i) => hit && i !== 2);
      total += weights[found.indexOf(true)] + often(word) / 2;
    }
    // A heading that has every word counts for much, and for more if it says little else.
    if (each.every((word) => heading.search(word) >= 0))
      total += 12 * each.length + 20 * (1 - heading.replace(any, "").length / heading.length);
    if (each.length > 1 && fields.some((field) => field.search(whole) >= 0))
      total += 15 + 4 * often(whole);
    if (heading.search(sibling) >= 0 && heading.search(whole) < 0) total /= 2;
    return own ? total + 3 * (about.get(page) ?? 0) : 0;
  }

  /** A lesson's technique is a heading for its opening, and beats the same heading elsewhere.
   * @param {GridbookPage} page
   * @param {GridbookSection} section */
  function rank(page, section) {
    const heading = (section === page.sections[0] && page.technique) || "";
    const taught = each.every((word) => heading.search(word) >= 0);
    return taught ? 1.5 * score(page, { ...section, heading }) : score(page, section);
  }

  /** @param {GridbookSection} section */
  function excerpt({ heading, text, code, spoiler }) {
    for (const wanted of [whole, any]) {
      for (const field of [text, code]) {
        const at = field.search(wanted);
        if (at < 0) continue;
        const from = at < 50 ? 0 : Math.min(field.indexOf(" ", at - 50) + 1 || at, at);
        // It ends between words, so as not to cut a formula into another.
        const to = Math.min((field.indexOf(" ", from + 160) + 1 || Infinity) - 1, from + 200);
        return `${from ? "…" : ""}${field.slice(from, to)}${to < field.length ? "…" : ""}`;
      }
    }
    if (spoiler.search(any) >= 0 && heading.search(any) < 0)
      return gbText("In a folded part, such as a hint.");
    return text.slice(0, 160);
  }

  /** @type {GridbookHit[]} */
  const hits = entries
    .map(({ page, section }) => ({ page, section, score: rank(page, section) }))
    .filter((hit) => hit.score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ page, section }) => ({ page, section, excerpt: () => excerpt(section) }));
  return { hits, phrase, terms: forms.flat(), any };
}
