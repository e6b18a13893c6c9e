// The address of a moment: PAGE#play?STATE, with &playground=N for any but a page's first.

const prefix = "#play?";

/** The page that a deck was made from. A deck keeps its own fragment, for its slides. */
const pageOfDeck = /** @type {HTMLAnchorElement | null} */ (
  document.querySelector(".gb-deck #gb-back")
);

/** @param {number} number which playground of the page this is, from 1
 * @param {(state: string) => void} open */
export function newAddress(number, open) {
  const suffix = number > 1 ? `&playground=${number}` : "";
  let timer = 0;

  /** @param {string} state */
  const link = (state) => new URL(prefix + state + suffix, pageOfDeck?.href ?? location.href).href;

  /** Opens the moment that the address names, and reports whether it names one here. */
  function follow() {
    clearTimeout(timer);
    const which = /&playground=(\d+)/;
    const hash = location.hash;
    const ours = hash.startsWith(prefix) && Number(which.exec(hash)?.[1] ?? 1) === number;
    if (ours && pageOfDeck) location.replace(new URL(hash, pageOfDeck.href));
    else if (ours) open(hash.slice(prefix.length).replace(which, ""));
    return ours;
  }

  /** Puts a state in the address, after a lull: browsers limit how often that may change.
   * @param {string} state */
  function record(state) {
    clearTimeout(timer);
    if (!pageOfDeck) timer = setTimeout(() => history.replaceState(null, "", link(state)), 300);
  }

  addEventListener("hashchange", follow);
  addEventListener("click", ({ target }) => {
    // A link to the address that the page has already causes no hashchange.
    if (target instanceof Element && target.closest("a")?.href === location.href) follow();
  });
  return { link, follow, record };
}
