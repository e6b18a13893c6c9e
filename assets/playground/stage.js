// One step: its pictures, its variables, and its line of the source.
import { box, children, make } from "./dom.js";
import { newPicture } from "./picture.js";
import { newSpots } from "./spots.js";

/** @import {Picture, Send, View} from "./program.js" */

/** Tells the style sheet the shape of the pictures: the main one, and the rest in a column or a row.
 * @param {HTMLElement} shelf @param {Picture[]} pictures */
function proportion(shelf, [main, ...rest]) {
  const restWidth = Math.max(0, ...rest.map((p) => p.Width));
  shelf.style.setProperty("--column", `${restWidth}fr`);
  shelf.style.setProperty("--rows", rest.map((p) => `${p.Height}fr`).join(" ") || "1fr");
  shelf.style.setProperty("--main", `${main.Width}fr`);
  shelf.style.setProperty("--rest", rest.map((p) => `${p.Width}fr`).join(" ") || "auto");
}

/** @param {HTMLElement} source the listing, a div for each line
 * @param {Send} send */
export function newStage(source, send) {
  const spots = newSpots(send);
  const shelf = box("pictures");
  /** @type {ReturnType<typeof newPicture>[]} */
  const pictures = [];
  const hint = box("hint");
  const variables = make("dl", { className: "gb-play-vars" });
  Object.assign(source, { hidden: false, tabIndex: 0, role: "group", ariaLabel: "Go source" });
  const element = box("stage", box("canvas", shelf, hint), box("code", source, variables));

  /** @param {View} view */
  function showPictures(view) {
    const slots = children(shelf, view.Pictures.length, (i) => {
      pictures[i] = newPicture();
      return box("slot", box("picture", pictures[i].element));
    });
    proportion(shelf, view.Pictures);
    for (const [i, picture] of view.Pictures.entries()) {
      pictures[i].show(picture);
      slots[i].style.cssText = `--width: ${picture.Width}; --height: ${picture.Height}`;
    }
    if (!spots.element.isConnected) slots[0].firstElementChild?.append(spots.element);
    spots.show(view.Pictures[0], view);
    hint.textContent = view.Hint;
  }

  /** Scrolls the listing, but never the page, to keep the lit line in view. */
  function reveal() {
    const line = source.querySelector("[aria-current]");
    if (!(line instanceof HTMLElement)) return;
    const [above, height] = [line.offsetTop - source.scrollTop, source.clientHeight];
    if (above < height * 0.1 || above + line.offsetHeight > height * 0.9)
      source.scrollTop = line.offsetTop + (line.offsetHeight - height) / 2;
  }
  new ResizeObserver(reveal).observe(source);

  /** @param {View} view */
  function show(view) {
    showPictures(view);
    variables.replaceChildren(
      ...view.Vars.map((v) => make("div", {}, make("dt", {}, v.Name), make("dd", {}, v.Value))),
    );
    for (const line of source.querySelectorAll("div"))
      line.ariaCurrent = line.textContent?.includes(view.Line) ? "step" : null;
    reveal();
  }
  return { element, show };
}
