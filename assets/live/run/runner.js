// Runs Go cells in the page. Nothing here blocks it: one worker builds, and each run has its own.
import { downloader } from "./download.js";
import { buildErrors, runErrors } from "./errors.js";
import { newExplainer } from "./explain.js";
import { firstPacks } from "./packs.js";
import { newNeeds } from "./probes.js";
import { supervise } from "./supervise.js";

/**
 * @typedef {import("./build.js").Cell} Cell
 * @typedef {import("./supervise.js").Output} Output
 * @typedef {import("./errors.js").CellError} CellError
 * @typedef {import("./download.js").Progress} Progress
 * @typedef {{probes: import("./build.js").Probes, env: string}} Stepping
 * @typedef {{status: "ok" | "error" | "stopped", errors: CellError[]}} Result
 */

/** The engine compiles a tool's code when that first runs, so this is built in advance. */
const WARM_UP = `func f(words []string) map[string]int {
	seen := map[string]int{}
	for i, w := range words { if len(w) > i { seen[w]++ } }
	return seen
}
%%
fmt.Println(f(slices.Sorted(strings.FieldsSeq("a b"))))`;

/** Sends a worker one message, and waits for its answer.
 * @param {Worker} worker @param {object} message @returns {Promise<any>} */
function ask(worker, message) {
  return new Promise((resolve, reject) => {
    /** @param {string} reason */
    const fail = (reason) =>
      reject(new Error(gbText("The Go compiler failed in this browser: {reason}", { reason })));
    worker.onmessage = ({ data }) => (data.failure ? fail(data.failure) : resolve(data));
    worker.onerror = (event) => fail(event.message ?? event.type);
    worker.postMessage(message);
  });
}

/** @param {string | URL} root the address of the site
 * @param {string[]} sources of the page's cells, whose packages come with the compiler
 * @param {Parameters<typeof newNeeds>[0]} counted the tasks that are known to need probes */
export function createRunner(root, sources = [], counted = []) {
  const source = downloader(new URL("gridbook/run/", new URL(root, location.href)).href);
  /** @type {Set<Progress>} */
  const watchers = new Set();
  /** @type {ReturnType<typeof open> | undefined} */
  let opening;
  let running = 0;
  const needs = newNeeds(counted);

  async function open() {
    const index = await source.index();
    const script = URL.createObjectURL(new Blob([index.worker], { type: "text/javascript" }));
    const builder = new Worker(script);
    builder.postMessage({ catalogue: { packages: index.packages, needs: index.needs } });

    /** The builder does one thing at a time. @type {Promise<unknown>} */
    let queue = Promise.resolve();
    /** @param {object} message @param {AbortSignal} [signal] @returns {Promise<any>} */
    function send(message, signal) {
      const answer = queue.then(() => (signal?.aborted ? {} : ask(builder, message)));
      queue = answer.catch(() => {});
      return answer;
    }

    /** The builder unpacks one while the next arrives.
     * @param {string[]} names @param {Progress} [progress] */
    async function addPacks(names, progress) {
      /** @type {Error | undefined} */
      let damage;
      const packs = names.map((name) => index.packs[name]);
      await source.download(
        packs,
        (pack, i) => send({ name: names[i], pack }).catch((error) => (damage ??= error)),
        progress,
      );
      await queue;
      if (!damage) return;
      await source.forget();
      throw damage;
    }

    try {
      await addPacks(firstPacks(sources, index.needs), (loaded, total) => {
        for (const watcher of watchers) watcher(loaded, total);
      });
    } catch (error) {
      builder.terminate();
      throw error;
    }
    /** Starts while a program is being built. @type {Worker | undefined} */
    let spare;
    return {
      index,
      send,
      start() {
        const worker = spare ?? new Worker(script);
        spare = undefined;
        return worker;
      },
      /** Asks for a build, and fetches the packs that it turns out to need.
       * @param {object} message @param {AbortSignal} signal
       * @returns {Promise<import("./build.js").Built>} */
      async build(message, signal) {
        spare ??= new Worker(script);
        for (;;) {
          const built = await send(message, signal);
          if (!built.lacks) return built;
          await addPacks(built.lacks);
        }
      },
    };
  }

  function tools() {
    opening ??= open().catch((error) => {
      opening = undefined;
      throw error;
    });
    return opening;
  }

  /** @param {Cell[]} cells @param {(output: Output) => void} onOutput @param {AbortSignal} signal
   * @param {Stepping} [stepping] */
  async function errorsOf(cells, onOutput, signal, stepping) {
    const { index, build, start } = await tools();
    /** @type {import("./program.js").Finding[]} */
    const findings = [];
    for (let probes = stepping?.probes ?? needs.expected(cells); ; ) {
      const built = await build({ build: cells, probes }, signal);
      if (signal.aborted) return [];
      if (!built.program) return buildErrors(built, cells, index);
      if (stepping) built.program.env.push(stepping.env);
      const end = await supervise(built.program, cells, { start, onOutput, signal }, findings);
      const faults = [end.fault, ...findings.map((finding) => finding?.Verdict)];
      const waiting = built.program.concurrent && faults.includes("time limit");
      if (!end.wants) return runErrors(waiting ? { fault: "waiting" } : end, cells);
      probes = needs.add(end.wants, probes);
    }
  }

  return {
    /** Downloads the tools. After a failure it can be called again.
     * @param {Progress} [onProgress] */
    async prepare(onProgress = () => {}) {
      watchers.add(onProgress);
      await tools().finally(() => watchers.delete(onProgress));
    },

    /** Builds a program that nobody waits for, unless a cell is running. */
    async warmUp() {
      const { send } = await tools();
      if (!running) await send({ build: [{ number: 0, source: WARM_UP }] });
    },

    /** Runs the last of the cells, with the declarations of the others.
     * @param {{cells: Cell[], onOutput: (output: Output) => void, stepping?: Stepping}} job */
    run({ cells: given, onOutput, stepping }) {
      const cells = given.map(({ number, source, exercise }) => ({ number, source, exercise }));
      const control = new AbortController();
      /** @type {Promise<Result>} */
      const done = new Promise((resolve) => {
        control.signal.onabort = () =>
          queueMicrotask(() => resolve({ status: "stopped", errors: [] }));
        running++;
        const explainer = newExplainer(cells, onOutput);
        errorsOf(cells, explainer.onOutput, control.signal, stepping)
          .then(async (errors) => explainer.explain(errors, (await tools()).send))
          .catch(({ message }) => [
            { cell: cells[cells.length - 1].number, line: 0, column: 0, message },
          ])
          .then((errors) => {
            running--;
            if (!control.signal.aborted)
              resolve({ status: errors.some((e) => e.message) ? "error" : "ok", errors });
          });
      });
      return { done, stop: () => control.abort() };
    },
  };
}
