// All of a reader's work on a course, as one file. Loading it loses nothing:
// of two versions of a cell, the later goes in the cell, and the other is set aside.
import { Refusal } from "./notebook.js";
import * as store from "./store.js";
import { save } from "./transfer.js";
import { asideId, setAside } from "./work.js";

/** @import {Index} from "./site.js" */
/** @typedef {{key: store.Key, value: any}} Entry */

const limitMB = 20;
const format = "gridbook work";

/** Keeps of a run only that it solved its code. Outputs are HTML, which a file must not bring to a page.
 * @param {Entry} entry @returns {Entry[]} */
function portable({ key, value }) {
  if (key[1] !== "run") return [{ key, value }];
  const { signature, language, portable, solved } = value;
  return solved ? [{ key, value: { signature, language, portable, solved, passed: true } }] : [];
}

export function saveAll() {
  const day = new Date().toLocaleDateString("sv"); // as 2030-01-31
  const records = store.all().flatMap(portable);
  save({ format, version: 1, records }, `my-work-${day}.json`, "application/json");
}

/** @param {any} entry */
const isEntry = (entry) =>
  Array.isArray(entry?.key) &&
  entry.key.length === 3 &&
  entry.key.every((/** @type {unknown} */ part) => typeof part === "string") &&
  entry.value?.constructor === Object;

/** @param {File} file @param {Index} index @returns {Promise<Entry[]>} */
async function read(file, index) {
  const { name } = file;
  if (file.size > limitMB * 2 ** 20)
    throw new Refusal(gbText("{name} is over {limit} MB.", { name, limit: limitMB }));
  const all = await file
    .arrayBuffer()
    .then((bytes) => JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes)))
    .catch(() => undefined);
  if (all?.nbformat)
    throw new Refusal(gbText("{name} is a notebook. Load it on its lesson’s page.", { name }));
  if (all?.format === format && all.version > 1)
    throw new Refusal(gbText("{name} is from a later version of this site.", { name }));
  if (all?.format !== format || !Array.isArray(all.records) || !all.records.every(isEntry))
    throw new Refusal(gbText("{name} is not a file of your work, or it is damaged.", { name }));
  /** @type {Entry[]} */
  const records = all.records;
  const lessons = records.map(({ key }) => key[0]).filter(Boolean);
  if (lessons.length > 0 && !index.lessons.some(({ file }) => lessons.includes(file)))
    throw new Refusal(gbText("{name} is from another course.", { name }));
  return records.flatMap(portable);
}

/** Returns a sentence on what it took. @param {File} file @param {Index} index */
export async function loadAll(file, index) {
  const records = await read(file, index);
  /** @type {Set<string>} the cells that keep this browser's code, and so its verdict */
  const kept = new Set();
  const changed = new Set();
  const runsLast = [...records].sort((a, b) => +(a.key[1] === "run") - +(b.key[1] === "run"));
  for (const { key, value } of runsLast) {
    const [lesson, kind, id] = key;
    const own = store.get(key);
    const isOlder = own?.time > (value.time ?? 0);
    if (kind === "run") {
      if (!own || (own.signature !== value.signature && !kept.has(`${lesson} ${id}`)))
        store.put(key, value);
    } else if (kind === "place") {
      if (!isOlder) store.put(key, value);
    } else if (own?.source !== value.source) {
      if (!isOlder || !store.get([lesson, "aside", asideId(id, value.source)])) changed.add(lesson);
      if (own) setAside(lesson, id, (isOlder ? value : own).source, "merged");
      if (isOlder) kept.add(`${lesson} ${id}`);
      else store.put(key, value);
    }
  }
  const values = { name: file.name, count: changed.size };
  if (store.isFailing())
    return gbText("This browser cannot store your work. Download it before you leave the page.");
  return changed.size
    ? gbText("Loaded {name}. Lessons with new work: {count}.", values)
    : gbText("This browser already has all the code in {name}.", values);
}
