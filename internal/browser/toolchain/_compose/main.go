// Compose is package cells as a command, for the page. It reads the cells and the
// packages as JSON on standard input, and writes the program or the error.
// Given the report of a failure instead, it writes the hints.
//
// The page links it, since it shares most of its packages with the cells.
package main

import (
	"encoding/json"
	"os"

	"gridbook.invalid/internal/cells"
	"gridbook.invalid/internal/cells/hint"
	"gridbook.invalid/internal/instrument"
)

func main() {
	var request struct {
		Cells    []cells.Cell
		Exercise bool // the last cell is one
		Packages []cells.Package
		Report   *hint.Report
		Probes   *instrument.Options // if the program is also wanted with those
	}
	if err := json.NewDecoder(os.Stdin).Decode(&request); err != nil {
		panic(err)
	}
	answer := map[string]any{}
	if request.Report != nil {
		for _, c := range request.Report.Cells {
			request.Cells = append(request.Cells, cells.Cell(c))
		}
		request.Report.Replaced = cells.Replaced(request.Cells)
		answer["Hints"] = hint.Explain(*request.Report)
	} else {
		if request.Exercise {
			request.Cells = cells.AsExercise(request.Cells)
		}
		program, err := cells.Compose(request.Cells, request.Packages)
		if answer["Program"], answer["Error"] = program, err; err == nil && request.Probes != nil {
			answer["Probed"], _ = instrument.File(program.Source, *request.Probes) // the compiler words any error
		}
	}
	if err := json.NewEncoder(os.Stdout).Encode(answer); err != nil {
		panic(err)
	}
}
