// A reader's work on one lesson: edits, results, added cells, and versions set aside.
import { hash, newSigner, wordless } from "./signature.js";
import { language } from "./site.js";
import * as store from "./store.js";

/** @import {Cell, Fault, Lesson, Output} from "./site.js" */

/**
 * @typedef {{source: string, base?: string, language?: string, task?: string, time?: number}} Edit
 *   base is the hash of the published source that the reader began from
 * @typedef {{signature: string, language: string, portable: string, solved: boolean,
 *   won?: string, passed: boolean, outputs?: Output[], errors?: Fault[]}} Run
 *   won is the hash of the last source that solved the exercise; passed, if an output says so, even of a solution
 * @typedef {{source: string, type: string, metadata: object, attachments?: object,
 *   after: string, before: string, order: number}} Added  a cell from a notebook that was loaded,
 *   with the ids of the lesson's cell that it followed and of the Go cell that came next
 * @typedef {"reset" | "tab" | "loaded" | "merged" | "replaced" | "gone" | "removed" | "passed"} Reason
 * @typedef {{source: string, cell: string, why: Reason, time: number}} Aside
 * @typedef {Cell & {published: string, edited: boolean, outdated: boolean, signature: string,
 *   original: string, portable: () => string, run?: Run, solved: boolean}} State
 *   a cell as the reader has it; original is its signature in the published lesson, and
 *   portable gives one that holds in a translation too
 * @typedef {ReturnType<typeof openWork>} Work
 */

/** Puts added cells among others, where the reader had them.
 * @template {{id: string}} T
 * @param {T[]} cells @param {(Added & {id: string})[]} added
 * @param {(added: Added & {id: string}) => T} convert */
export function interleave(cells, added, convert) {
  const places = new Map(cells.map(({ id }, i) => [id, i]));
  /** @type {T[][]} what comes before each cell, and after the last */
  const gaps = Array.from({ length: cells.length + 1 }, () => []);
  for (const cell of added.toSorted((a, b) => a.order - b.order)) {
    const after = cell.after ? places.get(cell.after) : -1;
    const gap = after === undefined ? (places.get(cell.before) ?? cells.length) : after + 1;
    gaps[gap].push(convert(cell));
  }
  return gaps.flatMap((gap, i) => [...gap, ...cells.slice(i, i + 1)]);
}

/** @param {string} cell @param {string} source */
export const asideId = (cell, source) => hash(`${cell} ${source}`);

/** Keeps a version that is being replaced, and returns its id.
 * @param {string} file @param {string} cell @param {string} source @param {Reason} why */
export function setAside(file, cell, source, why) {
  const id = asideId(cell, source);
  if (why === "passed" || store.get([file, "aside", id])?.why !== "passed")
    store.put([file, "aside", id], { cell, source, why, time: Date.now() });
  return id;
}

/** @param {Lesson} lesson */
export function openWork(lesson) {
  const { file } = lesson;
  const sign = newSigner();
  const signWordless = newSigner();
  const originals = new Map(sign(lesson.cells).map((sum, i) => [lesson.cells[i].id, sum]));

  /** @type {Map<string, string>} by id */
  const stripped = new Map();
  /** @param {Cell} cell one that the reader has not changed */
  function wordlessCell(cell) {
    if (!stripped.has(cell.id)) stripped.set(cell.id, wordless(cell.source));
    return { ...cell, source: stripped.get(cell.id) ?? "" };
  }

  /** @param {string} kind @returns {any[]} the records that hold text, each with its id */
  const list = (kind) =>
    store
      .all()
      .filter(
        ({ key, value }) => key[0] === file && key[1] === kind && typeof value.source === "string",
      )
      .map(({ key, value }) => ({ ...value, id: key[2] }));

  /** @returns {(Edit & {id: string})[]} */
  const edits = () => list("edit");
  /** @returns {(Added & {id: string})[]} */
  const added = () => list("added").filter(({ id }) => !originals.has(id));

  /** @returns {State[]} */
  function cells() {
    let number = lesson.cells.at(-1)?.number ?? 0;
    const code = added().filter(({ type }) => type === "code");
    const own = (/** @type {Added & {id: string}} */ { id, source, after }) =>
      /** @type {Cell} */ ({
        number: ++number,
        id,
        source,
        own: true,
        follows: originals.has(after),
      });
    const published = interleave(lesson.cells, code, own);
    const byID = new Map(edits().map((edit) => [edit.id, edit]));
    const now = published.map((cell) => ({
      ...cell,
      source: byID.get(cell.id)?.source ?? cell.source,
    }));
    /** @type {string[] | undefined} */
    let wordlessSums;
    /** The reader's own code is the same in every language. The lesson's is, but for its words.
     * @param {number} i */
    function portable(i) {
      wordlessSums ??= signWordless(
        now.map((cell, n) =>
          cell.own || cell.source !== published[n].source ? cell : wordlessCell(cell),
        ),
      );
      return wordlessSums[i];
    }
    return sign(now).map((signature, i) => {
      const { id, source, exercise } = published[i];
      const edit = byID.get(id);
      const edited = now[i].source !== source;
      /** @type {Run | undefined} */
      let run = store.get([file, "run", id]);
      if (run && run.language !== language && run.portable === portable(i))
        run = { ...run, signature };
      return {
        ...now[i],
        published: source,
        edited,
        outdated: edited && edit?.language === language && edit.base !== hash(source),
        signature,
        original: originals.get(id) ?? signature,
        portable: () => portable(i),
        run,
        solved: Boolean(exercise && run?.solved && run.signature === signature),
      };
    });
  }

  /** @returns {(Aside & {id: string})[]} the newest first */
  const aside = () => list("aside").sort((a, b) => b.time - a.time);

  /** @param {State} cell @param {string} source */
  function edit({ id, published, tasks, solved, run, source: before }, source) {
    if ((solved || run?.won === hash(before)) && source !== before)
      setAside(file, id, before, "passed");
    const begun = { base: hash(published), language, task: tasks?.[0] };
    const record = { ...begun, ...store.get([file, "edit", id]), source, time: Date.now() };
    const unseen = store.put([file, "edit", id], source === published ? undefined : record);
    if (unseen && unseen.source !== source) setAside(file, id, unseen.source, "tab");
  }

  return {
    file,
    cells,
    added,
    edit,
    setAside: setAside.bind(null, file),
    /** Edits a cell, and keeps the reader's version that was in it.
     * @param {State} cell @param {string} source @param {Reason} why */
    replace(cell, source, why) {
      if (cell.edited && cell.source !== source) setAside(file, cell.id, cell.source, why);
      edit(cell, source);
    },
    /** Returns the versions that are not in their cells now, the newest first. */
    aside: () => aside().filter((v) => store.get([file, "edit", v.cell])?.source !== v.source),
    /** Returns the latest answer that passed in a cell, and was then changed. @param {string} id */
    passed: (id) => aside().find(({ cell, why }) => cell === id && why === "passed"),
    /** Returns the edits of cells that the lesson no longer has. */
    orphans() {
      const own = new Set(added().map(({ id }) => id));
      return edits().filter(({ id }) => !originals.has(id) && !own.has(id));
    },
    /** @param {"edit" | "run" | "added" | "aside"} kind @param {string} id
     * @param {Run | Added} [value] nothing, to remove the record */
    put: (kind, id, value) => void store.put([file, kind, id], value),
  };
}
