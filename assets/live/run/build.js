// A worker's job: turning cells into WebAssembly, with Go's own compiler and linker.
import { contentOf, file } from "./files.js";
import { codeOf, NAMED, sourceOf, takeNaming, weightOf, withLight, withNamed } from "./naming.js";
import { packsOf, unpacker } from "./packs.js";
import { compileWithMemory, reusable } from "./wasi.js";

/**
 * @typedef {import("./files.js").Files} Files
 * @typedef {{number: number, source: string, exercise?: boolean}} Cell
 * @typedef {{Name: string, Path: string}} Package
 * @typedef {{Cell: number, Line: number, Column: number}} Place
 * @typedef {Place & {Kind: "syntax" | "shell" | "magic" | "package", Text: string}} Refusal
 * @typedef {{wasm: Uint8Array, source: string, args: string[], env: string[],
 *   concurrent: boolean}} Program
 * @typedef {{packages: Package[], needs: import("./packs.js").Needs}} Catalogue
 * @typedef {{Source: string, Imports?: (Place & Package)[], Args?: string[], Env?: string[],
 *   Probed: string}} Composed
 * @typedef {{Refuses?: string[], Stepper?: boolean, Trace?: boolean}} Probes as in package instrument
 * @typedef {{program?: Program, refusal?: Refusal, complaints?: string, lacks?: string[]}} Built
 *   lacks names the packs to add before another try
 */

const MB = 1 << 20;
/** The memory that each tool starts with. */
const TOOLS = { compose: 16 * MB, compile: 64 * MB, link: 128 * MB };
const LINK = "link -s -w -importcfg /importcfg -buildmode=exe -o /main.wasm";
const COMPILE = "compile -p main -complete -dwarf=false -importcfg /importcfg -pack -o /main.a";
const COMPILE_NAMED = `compile -p ${NAMED} -complete -importcfg /importcfg -pack -o /${NAMED}.a`;
const TRACER = "example.com/gridbook/notebooks/lesson/stepper";

/** Returns a builder, which has no packs yet. @param {Catalogue} catalogue */
export function newBuilder({ packages, needs }) {
  /** @type {Record<string, WebAssembly.Module>} */
  const modules = {};
  /** @type {Files} */
  const library = new Map();

  /** @type {Map<string, Awaited<ReturnType<typeof reusable>>>} */
  const instances = new Map();

  /** @param {string} name @param {Uint8Array} wasm */
  async function install(name, wasm) {
    modules[name] = await compileWithMemory(wasm, 1024 * MB);
  }

  /** @param {string} name */
  async function take(name) {
    const size = TOOLS[/** @type {"link"} */ (name)];
    const instance = instances.get(name) ?? (await reusable(modules[name], size));
    instances.set(name, instance);
    return instance;
  }

  /** Does between two builds what the next would begin with. */
  function standBy() {
    for (const [name, instance] of instances) {
      if (instance.swollen()) instances.delete(name);
      else instance.reset();
    }
  }

  /** @param {string} command @param {Files} files */
  async function tool(command, files, input = "") {
    const [args, decoder] = [command.split(" "), new TextDecoder()];
    let said = "";
    const status = (await take(args[0])).run({
      args,
      // A tool ends before it has made much garbage.
      env: ["GOOS=wasip1", "GOARCH=wasm", "PWD=/", "GOGC=off", "GOMEMLIMIT=512MiB"],
      files,
      input: () => file(input),
      output(_fd, bytes) {
        said += decoder.decode(bytes, { stream: true });
      },
    });
    return { failed: status !== 0, said };
  }

  /** Returns the file that the commands make, or what the one that failed said.
   * @param {string[]} commands */
  async function make(commands, source = "", made = "/main.wasm") {
    const files = new Map(library).set("/main.go", file(source));
    for (const command of commands) {
      const { failed, said } = await tool(command, files);
      if (failed) return said;
    }
    return contentOf(files.get(made) ?? file("")).slice();
  }

  /** @type {Awaited<ReturnType<typeof unpacker>>} */
  let unpack;
  let config = `packagefile ${NAMED}=/${NAMED}.a\n`;

  /** @param {string} name @param {Blob} pack */
  async function add(name, pack) {
    if (name === "unpack") {
      unpack = await unpacker(pack);
      return;
    }
    for (const [name, bytes] of await unpack(pack)) {
      if (name in TOOLS) {
        await install(name, bytes);
      } else {
        library.set(`/${name}`, file(bytes));
        config += `packagefile ${name.slice(0, -".a".length)}=/${name}\n`;
      }
    }
    library.set("/importcfg", file(config));
    if (name === "engine") {
      const wasm = await make([`${LINK} /gridbook.invalid/internal/compose.a`]);
      if (typeof wasm === "string") throw new Error(wasm);
      await install("compose", wasm);
    }
  }

  /** @param {Cell[]} cells @param {Probes} [probes]
   * @returns {Promise<Built & {composed?: Composed}>} */
  async function compose(cells, probes) {
    const request = JSON.stringify({ cells, exercise: cells.at(-1)?.exercise, packages, probes });
    const { failed, said } = await tool("compose", new Map(), request);
    if (failed) return { complaints: said };
    const { Error: refusal, Program, Probed } = JSON.parse(said);
    return refusal ? { refusal } : { composed: { ...Program, Probed } };
  }

  /** What set-up cells import, by their source. @type {Map<string, Package[]>} */
  const setUps = new Map();

  /** @param {Cell[]} cells */
  async function importsOf(cells) {
    const key = JSON.stringify(cells);
    if (!setUps.has(key)) setUps.set(key, (await compose(cells)).composed?.Imports ?? []);
    return setUps.get(key) ?? [];
  }

  let namedSource = "";

  /** Puts the package that names the problems into the library, or returns why not.
   * @param {string} source */
  async function compileNamed(source) {
    if (source === namedSource) return "";
    const archive = await make([`${COMPILE_NAMED} /main.go`], source, `/${NAMED}.a`);
    if (typeof archive === "string") return archive;
    library.set(`/${NAMED}.a`, file(archive));
    namedSource = source;
    return "";
  }

  /** The last source that compiled. Probes may hide an error, so they go only into such a one. */
  let sound = "";

  /** Builds the program of the last of the cells.
   * @param {Cell[]} given @param {Probes} [probes] @returns {Promise<Built>} */
  async function build(given, probes) {
    const { cells, naming } = await takeNaming(given, packages, importsOf);
    const { composed: p, ...failure } = await compose(cells, probes);
    if (!p) return failure;
    const absent = p.Imports?.find((i) => !packages.some(({ Path }) => Path === i.Path));
    if (absent) return { refusal: { ...absent, Kind: "package", Text: absent.Path } };
    const weight = weightOf(p, needs);
    const named = weight === "problems" ? naming : undefined;
    const paths = [...(p.Imports ?? []), ...(named?.imports ?? [])].map(({ Path }) => Path);
    const wanted = packsOf(probes?.Stepper ? [...paths, TRACER] : paths, needs);
    const lacks = wanted.filter((path) => !library.has(`/${path}.a`));
    if (lacks.length) return { lacks };
    const plain = probes && p.Source !== sound && (await make([`${COMPILE} /main.go`], p.Source));
    if (typeof plain === "string") return { complaints: plain };
    const complaints = named && (await compileNamed(sourceOf(named, p)));
    if (complaints) return { complaints };
    let source = probes ? p.Probed : p.Source;
    if (named) source = withNamed(source);
    else if (weight === "light" && !probes) source = withLight(source);
    const wasm = await make([`${COMPILE} /main.go`, `${LINK} /main.a`], source);
    if (typeof wasm === "string") return { complaints: wasm };
    sound = p.Source;
    const concurrent = /\bgo\b|\.(Go|AfterFunc)\(/.test(codeOf(p.Source));
    const [args, env] = [p.Args ?? [], p.Env ?? []];
    return { program: { wasm, source: p.Source, args, env, concurrent } };
  }

  /** Returns the hints for a failure. @param {object} report */
  async function explain(report) {
    const { failed, said } = await tool("compose", new Map(), JSON.stringify({ report }));
    return failed ? {} : JSON.parse(said);
  }

  return { add, build, explain, standBy };
}
