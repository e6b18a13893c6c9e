// Brings each playground to life when it comes into view, and runs its queue of requests.
import { newAddress } from "./address.js";
import { make } from "./dom.js";
import { connect } from "./program.js";
import { newShell } from "./shell.js";

/** @import {Request, Send, View} from "./program.js" */

/** @param {HTMLElement} root @param {number} number */
function mount(root, number) {
  const source = /** @type {HTMLElement} */ (root.querySelector(".gb-play-source"));
  const ask = connect(root.dataset.playground ?? "");
  const home = new URLSearchParams({ input: root.dataset.input ?? "" }).toString();
  /** @type {View} */
  let view;
  /** @type {{request: (view: View) => Request, key?: unknown, link?: boolean}[]} */
  const queue = [];
  let working = false;

  /** @type {Send} */
  function send(request, key) {
    if (key && queue.at(-1)?.key === key) queue.pop();
    queue.push({ request, key });
    work();
  }

  async function work() {
    if (working) return;
    working = true;
    shell.element.ariaBusy = "true";
    try {
      if (!view) await begin();
      for (let job = queue.shift(); job; job = queue.shift())
        await serve(job.request(view), Boolean(job.link));
    } catch (error) {
      queue.length = 0;
      fail(/** @type {Error} */ (error).message);
    }
    working = false;
    shell.element.ariaBusy = "false";
  }

  async function begin() {
    const reply = await ask({ State: home });
    if ("Error" in reply) throw new Error(reply.Error);
    view = reply;
    shell.show(view, queue.length > 0);
    shell.element.classList.add("gb-play-ready");
  }

  /** @param {Request} request @param {boolean} isLink */
  async function serve(request, isLink) {
    const reply = await ask({ State: view.State, ...request });
    if ("Error" in reply) {
      shell.show(view, queue.length > 0);
      if (isLink) shell.offer(new URLSearchParams(request.State).get("input") ?? "");
      shell.tell(reply.Error, true);
      return;
    }
    view = reply;
    shell.show(view, queue.length > 0);
    if (!isLink) address.record(view.State);
  }

  /** @param {string} why */
  function fail(why) {
    if (view) return shell.tell(`That could not be done: ${why}.`, true);
    const note = `The playground cannot run here: ${why}. These are the key steps.`;
    shell.element.replaceWith(make("p", { className: "gb-play-failed" }, note));
  }

  const shell = newShell(source, send, () => address.link(view.State));
  const address = newAddress(number, (State) => {
    shell.pause();
    for (
      let fold = root.closest("details");
      fold;
      fold = fold.parentElement?.closest("details") ?? null
    )
      fold.open = true;
    root.scrollIntoView({ block: "start" });
    shell.element.focus({ preventScroll: true });
    queue.push({ request: () => ({ State }), link: true });
    work();
  });
  root.prepend(shell.element);
  if (address.follow()) return;
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    observer.disconnect();
    work();
  });
  observer.observe(root);
}

for (const [i, root] of document.querySelectorAll(".gb-playground[data-playground]").entries())
  mount(/** @type {HTMLElement} */ (root), i + 1);
