// The box for typing or pasting an input.
import { box, button, make } from "./dom.js";

/** @import {Send} from "./program.js" */

/** @param {Send} edit */
export function newEditor(edit) {
  const text = make("textarea", { spellcheck: false, autocapitalize: "off", rows: 8 });
  function run() {
    const Text = text.value;
    edit(() => ({ Text }));
  }
  text.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) run();
  };
  const label = make("label", {}, "Input, in the judge’s format", text);
  const message = Object.assign(box("message"), { role: "alert" });
  const element = box("editor", label, message, button("Run", run));
  const opener = button("Input", () => {
    setOpen(Boolean(element.hidden));
    text.focus();
  });
  /** @param {boolean} open */
  function setOpen(open) {
    element.hidden = !open;
    opener.ariaExpanded = String(open);
  }
  setOpen(false);
  return { element, opener, text, message, setOpen };
}
