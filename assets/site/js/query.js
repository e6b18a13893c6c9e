// Reads a query as people type one: with a question round it, with particles, without spaces.

/** Returns the query's words. Each is a list of terms, of which a section must have one.
 * @type {(query: string, prose: string[], all: string) => string[][]} all is whatever can be found */
// biome-ignore lint/correctness/noUnusedVariables: ranking.js calls it
const gridbookQuery = (() => {
  const { pattern, words, longForms } = gridbookSpelling;
  const { stems, completions } = gridbookKorean;

  const asking = new RegExp(
    `^(${`what what's whats is are does do how why when a an the of to i can mean means explain
    무엇\\S* 뭐\\S* 뭔\\S* 어떻게 왜 뜻`.replace(/\s+/g, "|")})$`,
    "i",
  );
  /** Names of one thing. Greek letters match in either case. */
  const synonyms = [
    ["big-o", "bigo", "빅오", "O("],
    ["boj", "baekjoon", "백준"],
    ["dp", "dynamic programming", "동적 계획법"],
    ["이진탐색", "이분탐색"],
    ["n-queens", "nqueens", "queens"],
    ["theta", "세타", "θ"],
    ["omega", "오메가", "ω"],
    ["alpha", "알파", "α"],
    ["delta", "델타", "δ"],
    ["sigma", "시그마", "σ", "∑"],
    ["sqrt", "√"],
    ["infinity", "∞"],
  ];

  return (query, prose, all) => {
    const occurs = (/** @type {string} */ term) => all.search(pattern([term])) >= 0;
    const others = (/** @type {string} */ term) => [
      ...longForms(term, prose),
      ...(synonyms.find((names) => names.includes(term.toLowerCase())) ?? []),
    ];

    /** @param {string} word */
    function whole(word) {
      const bare = word.replace(/(?<=[\p{L}\d)])[?!.,;:]+$/u, "");
      const forms = [word, bare, ...stems(bare)].flatMap((term) => [term, ...others(term)]);
      return [...new Set(forms)].filter(occurs);
    }

    /** @param {string} word @param {boolean} last @returns {string[][]} */
    function read(word, last) {
      const terms = whole(word);
      if (last && !occurs(word)) terms.push(...completions(word, all));
      if (terms.length > 0) return [terms];
      // Words that were run together, but do not stand side by side.
      for (let cut = Math.min(word.length - 2, 12); cut >= 2; cut--) {
        const [head, tail] = [word.slice(0, cut), word.slice(cut)];
        if (!/[가-힣]/.test(word[cut - 1] + tail[0]) || whole(head).length === 0) continue;
        return asking.test(tail) ? [whole(head)] : [whole(head), ...read(tail, last)];
      }
      return [[word]];
    }

    const typed = words(query.normalize("NFC").replace(/\bbig[- ]oh?\b|빅 오/gi, "big-o"));
    const telling = typed.filter((word) => !asking.test(word.replace(/\?+$/, "")));
    return (telling.length > 0 ? telling : typed).flatMap((word, i, { length }) =>
      read(word, i === length - 1),
    );
  };
})();
