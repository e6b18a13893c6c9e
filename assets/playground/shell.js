// The panel of a playground: its parts put together, and what lies between them.
import { newControls } from "./controls.js";
import { box, button, consume, make } from "./dom.js";
import { newEditor } from "./editor.js";
import { newScreen } from "./screen.js";
import { newStage } from "./stage.js";
import { newTransport } from "./transport.js";

/** @import {Send, View} from "./program.js" */

/** @param {HTMLElement} source the solver's listing
 * @param {Send} send
 * @param {() => string} link returns the address of this moment */
export function newShell(source, send, link) {
  const panel = make("div", { className: "gb-play", role: "group", ariaLabel: "Playground" });
  const transport = newTransport(send);
  /** @type {Send} */
  const edit = (request, key) => {
    transport.pause();
    send(request, key);
  };
  const [controls, stage, editor] = [newControls(edit), newStage(source, edit), newEditor(edit)];
  const screen = newScreen(panel);
  const presets = make("select", { ariaLabel: "Examples" });
  presets.onchange = () => {
    const Preset = presets.selectedIndex - 1;
    edit(() => ({ Preset }));
  };
  const random = button("Random", () => edit(() => ({ Seed: (Math.random() * 2 ** 32) >>> 0 })));
  const share = button("Copy link", async () => {
    try {
      await navigator.clipboard.writeText(link());
      tell("The link to this moment is copied.");
    } catch {
      tell(`The link to this moment: ${link()}`);
    }
  });
  const output = box("output");
  const say = box("say", "Loading the playground…");
  const message = Object.assign(box("message"), { role: "status" });
  stage.element.lastElementChild?.append(editor.element);
  stage.element.firstElementChild?.append(message);
  panel.tabIndex = -1;
  panel.append(
    box("bar", presets, random, editor.opener, output, share, screen.element),
    controls.element,
    stage.element,
    say,
    transport.element,
  );

  panel.onkeydown = (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.key === "Escape") screen.leave();
    const owners = `textarea, select, input:not(.gb-play-transport *)${event.key === " " ? ", button" : ""}`;
    if (event.ctrlKey || event.metaKey || event.altKey || target.matches(owners)) return;
    const command = event.key === "f" ? screen.toggle : transport.keys[event.key];
    if (command) consume(event);
    else if (target === source && /^Arrow/.test(event.key)) event.stopPropagation();
    command?.();
  };

  /** @param {string} text @param {boolean} [isError] */
  function tell(text, isError) {
    const where = isError && !editor.element.hidden ? editor.message : message;
    message.textContent = editor.message.textContent = "";
    where.textContent = text;
    where.classList.toggle("gb-play-error", Boolean(isError));
  }

  let input = "";

  /** @param {View} view @param {boolean} busy whether more changes are on their way */
  function show(view, busy) {
    if (!presets.length) {
      presets.append(make("option", { disabled: true }, "Examples"));
      presets.append(...view.Presets.map((name) => make("option", {}, name)));
    }
    if (!busy) presets.selectedIndex = view.Preset + 1;
    if (view.Input !== input) editor.text.value = input = view.Input;
    output.replaceChildren("Output ", make("samp", {}, view.Output));
    if (view.Output !== view.Right)
      output.append(make("em", {}, ` wrong: should be ${view.Right}`));
    controls.show(view, busy);
    stage.show(view);
    transport.show(view, busy);
    say.ariaLive = transport.isPlaying() ? "off" : "polite";
    say.textContent = view.Say;
    tell(view.Note);
  }

  /** Offers an input that was refused for mending.
   * @param {string} text */
  function offer(text) {
    editor.text.value = text;
    editor.setOpen(true);
  }
  return { element: panel, show, tell, offer, pause: transport.pause };
}
