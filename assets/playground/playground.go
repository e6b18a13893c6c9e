// Package playground holds the script and the style sheet of the site's
// playgrounds, and packs their WebAssembly program as a script.
package playground

import (
	"bytes"
	"embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
)

// Attribute marks the element that becomes a playground.
const Attribute = "data-playground"

// The files of a site. A page loads the first two, and Script loads Program.
const (
	Script  = "gridbook/playground.js"
	Style   = "gridbook/playground.css"
	Program = "gridbook/playground-program.js"
)

//go:embed *.js *.css
var sources embed.FS

// Files returns the files of a site, given the gzipped program and Go's wasm_exec.js.
//
// A page opened from file:// may load classic scripts, but no module, worker or
// data. So the modules are joined into one script, and the worker and the
// program travel as strings in another.
func Files(gzipped, runtime []byte) map[string][]byte {
	worker, _ := json.Marshal(string(runtime) + string(join("worker.js"))) // a string cannot fail
	program := fmt.Appendf(nil, `document.currentScript.dispatchEvent(new CustomEvent("program", {detail: {worker: %s, wasm: "`, worker)
	program = append(base64.StdEncoding.AppendEncode(program, gzipped), "\"}}));\n"...)
	script := join("dom.js", "program.js", "controls.js", "editor.js", "picture.js", "spots.js", "stage.js",
		"transport.js", "address.js", "screen.js", "shell.js", "main.js")
	return map[string][]byte{
		Script:  fmt.Appendf(nil, "(() => {\n\"use strict\";\n%s})();\n", script),
		Style:   join("controls.css", "stage.css", "layout.css"),
		Program: program,
	}
}

// join returns sources as one, without the imports and exports between them.
// An import must take one line, and no two modules may declare the same name.
func join(names ...string) []byte {
	var joined []byte
	for _, name := range names {
		source, err := sources.ReadFile(name)
		if err != nil {
			panic(err) // it is not embedded
		}
		for line := range bytes.Lines(source) {
			if !bytes.HasPrefix(line, []byte("import ")) {
				joined = append(joined, bytes.TrimPrefix(line, []byte("export "))...)
			}
		}
	}
	return joined
}
