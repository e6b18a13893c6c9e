// Lays out a slide: it tries one column and several pairs of columns, and
// keeps whichever leaves the text and the pictures largest.

/** Fits a slide, and records the scale of its text in data-scale.
 * @type {(slide: HTMLElement) => void} */
// biome-ignore lint/correctness/noUnusedVariables: slides.js calls it
const gridbookFit = (() => {
  const smallest = 0.4;
  const largestFigure = 2;

  /** @typedef {{right: HTMLElement[], share: number}} Layout  share is the left column's */
  /** @typedef {{layout: Layout, scale: number, figure: number, score: number}} Fit */

  /** @type {WeakMap<Element, HTMLElement[]>} each slide's parts, in the author's order */
  const authored = new WeakMap();

  /** @param {HTMLElement[]} parts
   * @returns {Layout[]} */
  function layouts(parts) {
    const stacked = { right: [], share: 1 };
    const of = (/** @type {string} */ kind) => parts.filter((part) => part.dataset.kind === kind);
    // Moving a part would restart what runs in it.
    if (of("wide").length || parts.some((part) => part.querySelector("iframe"))) return [stacked];
    const cuts = parts.slice(1).map((_, i) => parts.slice(i + 1));
    const figures = of("figure");
    const rights = figures.length && figures.length < parts.length ? [figures] : cuts.slice(0, 4);
    return [
      stacked,
      ...rights.flatMap((right) => [0.5, 0.38, 0.62].map((share) => ({ right, share }))),
    ];
  }

  /** @param {HTMLElement} body
   * @param {HTMLElement[]} parts
   * @param {Layout} layout */
  function arrange(body, parts, { right, share }) {
    body.style.setProperty("--left", `${share * 100}fr`);
    body.style.setProperty("--right", `${100 - share * 100}fr`);
    if (right.length) {
      const columns = [document.createElement("div"), document.createElement("div")];
      for (const part of parts) columns[Number(right.includes(part))].append(part);
      body.replaceChildren(...columns);
    } else if (body.hasAttribute("data-split")) {
      body.replaceChildren(...parts);
    }
    body.toggleAttribute("data-split", right.length > 0);
  }

  /** Sets the scales of text and pictures, and reports whether all is then in view.
   * @param {HTMLElement} body
   * @param {number} scale
   * @param {number} figure */
  function fits(body, scale, figure) {
    body.style.setProperty("--scale", String(scale));
    body.style.setProperty("--figure", String(figure / scale));
    const frame = /** @type {HTMLElement} */ (body.parentElement);
    const scrollers = body.querySelectorAll(
      ":is(pre, .gb-output, .gb-table, .gb-display):not(.gb-wide *)",
    );
    return (
      frame.scrollHeight <= frame.clientHeight &&
      [frame, ...scrollers].every((box) => box.scrollWidth <= box.clientWidth + 1)
    );
  }

  /** Returns how large the most reduced picture is shown, as a column may be too narrow for it.
   * @param {HTMLElement} body
   * @param {number} figure */
  function shownSize(body, figure) {
    const pictures = [...body.querySelectorAll("img")].filter((img) =>
      img.closest("[data-kind=figure]"),
    );
    const natural = (/** @type {HTMLImageElement} */ img) =>
      Number(img.getAttribute("width")) || img.naturalWidth;
    return Math.min(
      figure,
      ...pictures.filter(natural).map((img) => (figure * img.offsetWidth) / natural(img)),
    );
  }

  /** @param {HTMLElement} body
   * @param {Layout} layout
   * @param {number} rival the score to beat
   * @returns {Fit | undefined} nothing, if the layout cannot beat it */
  function tryLayout(body, layout, rival) {
    const hasFigure = body.querySelector("[data-kind=figure]");
    // Pictures give way a little before the text does.
    const least = (/** @type {number} */ scale) => scale * 0.9;
    let scale = 1;
    for (; ; scale = Math.round(scale * 100 - 4) / 100) {
      if (score(scale, hasFigure ? largestFigure : 1) <= rival) return undefined;
      if (fits(body, scale, least(scale)) || scale <= smallest) break;
    }
    let figure = least(scale);
    if (hasFigure) {
      for (let step = (largestFigure - figure) / 2; step > 0.02; step /= 2) {
        if (fits(body, scale, figure + step)) figure += step;
      }
      fits(body, scale, figure);
    }
    const total = score(scale, hasFigure ? shownSize(body, figure) : 1) - 0.12 * wrapped(body);
    return total > rival ? { layout, scale, figure, score: total } : undefined;
  }

  /** Counts the lines of code that are wrapped.
   * @param {HTMLElement} body */
  function wrapped(body) {
    const lines = [...body.querySelectorAll(".hl-line")];
    return lines.filter(
      (line) => line.clientHeight > 2 * Number.parseFloat(getComputedStyle(line).fontSize),
    ).length;
  }

  /** The smaller of text and pictures counts most.
   * @param {number} scale
   * @param {number} figure */
  function score(scale, figure) {
    return 2 * Math.min(scale, figure / 0.9) + scale + Math.min(figure, 1.6);
  }

  return (slide) => {
    const body = /** @type {HTMLElement} */ (slide.querySelector(".gb-slide-body"));
    const parts = authored.get(slide) ?? /** @type {HTMLElement[]} */ ([...body.children]);
    authored.set(slide, parts);
    const focused = document.activeElement;
    slide.classList.add("gb-measuring");
    // Room is kept for the answers, so that nothing shrinks when they open.
    const answers = [...body.querySelectorAll("details:not([open], .gb-fold, .gb-wide *)")];
    for (const answer of answers) answer.setAttribute("open", "");

    /** @type {Fit | undefined} */
    let best;
    for (const layout of layouts(parts)) {
      arrange(body, parts, layout);
      best = tryLayout(body, layout, best ? best.score + 0.05 : -Infinity) ?? best;
    }
    if (!best) return;
    arrange(body, parts, best.layout);
    fits(body, best.scale, best.figure);
    slide.dataset.scale = String(best.scale);

    for (const answer of answers) answer.removeAttribute("open");
    slide.classList.remove("gb-measuring");
    if (focused instanceof HTMLElement && body.contains(focused))
      focused.focus({ preventScroll: true });
  };
})();
