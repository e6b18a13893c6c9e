// The cells of the open lesson: it keeps their views up to date with the work, and runs them.
import { newCell } from "./cell.js";
import { prepare, watchDownload } from "./compiler.js";
import { element } from "./dom.js";
import { append } from "./outputs.js";
import { hash } from "./signature.js";
import { language } from "./site.js";
import { watch } from "./store.js";
import { isSolved, isUnchecked, results } from "./verdict.js";

/** @import {Fault, Output} from "./site.js" */
/** @import {State, Work} from "./work.js" */

/** What a cell is doing, or has just done. Its outputs stand in for the stored run.
 * @typedef {{status: string, signature: string, outputs?: Output[], stop?: () => void,
 *   refused?: boolean}} Activity */

export class Session {
  /** @type {Map<string, ReturnType<typeof newCell>>} by id */
  #views = new Map();
  /** @type {Map<string, Activity>} */
  #activities = new Map();
  /** @type {Map<string, {source: string, lines: number[]}>} where the last run's errors were */
  #marks = new Map();
  /** @type {State[]} */
  #cells = [];
  #inUse = "";
  /** @type {(() => void)[]} */
  #listeners = [];

  /** @param {Work} work @param {() => unknown} save downloads the reader's notebook */
  constructor(work, save) {
    this.work = work;
    this.save = save;
    /** @type {Map<number, HTMLElement[]>} */
    const parts = new Map();
    for (const part of document.querySelectorAll(":is(.gb-code, .gb-output)[data-cell]")) {
      if (!(part instanceof HTMLElement) || part.closest(".gb-notes, #gb-speaker")) continue;
      const number = Number(part.dataset.cell);
      parts.set(number, [...(parts.get(number) ?? []), part]);
    }
    for (const cell of work.cells()) {
      const own = cell.own ? undefined : parts.get(cell.number);
      if (!own) continue;
      const code = own.find((part) => part.matches(".gb-code"));
      this.#views.set(
        cell.id,
        newCell(
          cell,
          code,
          own.filter((part) => part !== code),
          this,
        ),
      );
    }
    watch(() => this.refresh());
    watchDownload(() => this.refresh());
  }

  cells = () => this.#cells;
  view = (/** @type {string} */ id) => this.#views.get(id);
  activity = (/** @type {string} */ id) => this.#activities.get(id);
  isRunning = (/** @type {string} */ id) => Boolean(this.activity(id)?.stop);
  wasAskedToRun = (/** @type {string} */ id) => Boolean(this.activity(id)?.refused);
  isInUse = (/** @type {string} */ id) => id === this.#inUse;
  stop = (/** @type {string} */ id) => this.activity(id)?.stop?.();
  watch = (/** @type {() => void} */ listener) => this.#listeners.push(listener);

  /** @param {string} id */
  use(id) {
    this.#inUse = id;
  }

  /** Stops a cell, and forgets what it last did. @param {string} id */
  forget(id) {
    this.stop(id);
    this.#activities.delete(id);
    this.#marks.delete(id);
  }

  /** Takes away a cell that the reader added. @param {State} cell */
  remove({ id, source }) {
    this.work.setAside(id, source, "removed");
    for (const kind of /** @type {const} */ (["added", "edit", "run"])) this.work.put(kind, id);
  }

  refresh() {
    this.#cells = this.work.cells();
    this.#placeOwnCells();
    for (const cell of this.#cells) {
      const activity = this.activity(cell.id);
      if (activity && !activity.stop && activity.signature !== cell.signature)
        this.#activities.delete(cell.id);
      if (this.#marks.get(cell.id)?.source !== cell.source) this.#marks.delete(cell.id);
      this.view(cell.id)?.show(cell);
      this.view(cell.id)?.mark(this.#marks.get(cell.id)?.lines ?? []);
    }
    for (const listener of this.#listeners) listener();
  }

  /** Gives the cells that the reader added a place on the page. A deck has none for them. */
  #placeOwnCells() {
    const article = document.querySelector("article.gb-text");
    const ids = new Set(this.#cells.map(({ id }) => id));
    for (const [id, view] of this.#views) {
      if (!ids.has(id) && this.#views.delete(id)) view.holder?.remove();
    }
    const outer = (/** @type {State} */ cell) => this.view(cell.id)?.holder;
    for (const [i, cell] of this.#cells.entries()) {
      if (!cell.own || this.view(cell.id) || !article) continue;
      const code = element("div", "gb-code", element("pre"));
      const box = element(
        "div",
        "gb-cell gb-own",
        element("p", "gb-label", gbText("Your cell")),
        code,
      );
      const previous = i > 0 && cell.follows ? outer(this.#cells[i - 1]) : undefined;
      const next = this.#cells
        .slice(i + 1)
        .map(outer)
        .find(Boolean);
      if (previous) previous.after(box);
      else if (next) next.before(box);
      else article.append(box);
      this.#views.set(cell.id, newCell(cell, code, [], this));
    }
  }

  /** Runs a cell, after the declarations of those above it. @param {string} id */
  async run(id) {
    this.stop(id);
    this.use(id);
    /** @type {Activity} */
    const activity = { status: gbText("Running…"), signature: "" };
    /** @param {string} status */
    const finish = (status) => {
      Object.assign(activity, { status, stop: undefined });
      activity.signature ||= this.#cells.find((cell) => cell.id === id)?.signature ?? "";
      this.refresh();
    };
    activity.stop = () => finish(gbText("Stopped."));
    this.#activities.set(id, activity);
    this.#marks.clear();
    this.refresh();

    const runner = await prepare();
    const at = this.#cells.findIndex((cell) => cell.id === id);
    if (!activity.stop || at < 0) return;
    activity.refused = !runner;
    if (!runner) return finish("");

    const cell = this.#cells[at];
    // Variables start in the order of the cells' numbers, and the reader's own cells have the last ones.
    const cells = [...this.#cells.slice(0, at).filter(({ solution }) => !solution), cell].map(
      (other, i) => ({ ...other, number: i + 1 }),
    );
    /** @type {Output[]} */
    const outputs = [];
    let frame = 0;
    // A verdict waits for the end, when it is checked against the code.
    const showOutputs = () => {
      frame = 0;
      const early = outputs.filter((output) => results([output]).length === 0);
      if (early.length) activity.outputs = early;
      this.refresh();
    };
    const running = runner.run({
      cells,
      onOutput: (/** @type {Output} */ output) => {
        append(outputs, output);
        frame ||= requestAnimationFrame(showOutputs);
      },
    });
    Object.assign(activity, { signature: cell.signature, stop: () => running.stop() });
    const { status, errors: found } = await running.done;
    cancelAnimationFrame(frame);
    if (this.activity(id) !== activity) return; // it was run again, or reset
    if (status === "stopped") {
      showOutputs();
      return finish(gbText("Stopped."));
    }

    const errors = found.map((fault) => ({
      ...fault,
      cell: cells.find(({ number }) => number === fault.cell)?.id,
    }));
    this.#markFaults(errors, cells);
    const solved = status === "ok" && isSolved(cell, outputs);
    const passed = results(outputs).some(({ right }) => right);
    // The lesson's own code has its outputs in the page, and they may be published anew.
    const known = cell.signature === cell.original && !cell.own && status === "ok" && !solved;
    activity.outputs = known && this.#cells[at]?.signature === cell.signature ? outputs : undefined;
    const run = {
      signature: cell.signature,
      language,
      portable: cell.portable(),
      solved,
      won: solved && cell.exercise ? hash(cell.source) : cell.run?.won,
      passed,
      outputs,
      errors,
    };
    this.work.put("run", id, known ? undefined : run);
    if (solved && cell.exercise) finish(gbText("Solved."));
    else if (status !== "ok") finish(gbText("It ended with an error."));
    else finish(isUnchecked(cell, outputs, false) ? gbText("Not checked.") : gbText("Finished."));
  }

  /** @param {Fault[]} errors @param {State[]} cells as they were run */
  #markFaults(errors, cells) {
    for (const { id, source } of cells) {
      const lines = errors.flatMap(({ cell, line }) => (cell === id && line ? [line] : []));
      if (lines.length) this.#marks.set(id, { source, lines });
    }
  }
}
