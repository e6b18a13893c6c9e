// Puts the sentences of internal/notebook/cells/hint beside a failure.

/**
 * @typedef {import("./errors.js").CellError} CellError
 * @typedef {import("./supervise.js").Output} Output
 * @typedef {{Text: string, Values: Record<string, string>, Error: number, Line: number}} Hint
 */

const MOST_PRINTED = 4000;

/** Watches the outputs of a run, to explain it at its end.
 * @param {import("./build.js").Cell[]} cells @param {(output: Output) => void} onOutput */
export function newExplainer(cells, onOutput) {
  const last = cells[cells.length - 1];
  const run = { failed: false, panic: "", printed: "" };

  return {
    /** @param {Output} output */
    onOutput(output) {
      const result = "data" in output && output.data["application/vnd.gridbook.result+json"];
      if (result && result.verdict !== "passed" && result.verdict !== "broken") {
        run.failed = true;
        run.panic += result.got ?? "";
        run.printed += result.printed ?? "";
      } else if ("text" in output && output.name === "stderr") {
        run.printed = (run.printed + output.text).slice(0, MOST_PRINTED);
      }
      onOutput(output);
    },

    /** Returns the errors with their hints, and then the hints that are of no error.
     * @param {CellError[]} errors @param {(message: object) => Promise<{Hints?: Hint[]}>} ask the builder */
    async explain(errors, ask) {
      if (!errors.length && !run.failed && !run.printed) return errors;
      const [first] = errors;
      if (first?.kind === "refusal" && run.printed)
        first.message = gbText("The cell stopped, for the reason below.");
      const compiled = errors.filter(({ kind, hint }) => kind === "compile" && !hint);
      if (first?.kind === "compile" && !compiled.length) return errors;
      const crash = first?.kind === "panic" ? first : undefined;
      const { Hints: hints } = await ask({
        explain: {
          ...run,
          cells: compiled.length || run.failed || errors.length ? cells : [last],
          errors: compiled,
          failed: run.failed || errors.length > 0,
          panic: crash?.message ?? run.panic,
        },
      });
      for (const { Text, Values, Error: at, Line: line } of hints ?? []) {
        const [error, hint] = [compiled[at] ?? (line ? undefined : crash), gbText(Text, Values)];
        if (error && !error.hint) error.hint = hint;
        else errors.push({ cell: last.number, line, column: 0, message: "", hint });
      }
      return errors;
    },
  };
}
