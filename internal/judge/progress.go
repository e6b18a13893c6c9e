package judge

import (
	"fmt"
	"io"
)

// A progress shows a line for each kind of test, with a mark for each run. It
// only ever appends, so it reads the same in a terminal and in a log.
type progress struct {
	w    io.Writer
	kind string // of the line being written, if any
}

func (p *progress) begin(kind string) {
	if kind != p.kind {
		p.end()
		p.kind = kind
		fmt.Fprintf(p.w, "%-21s", kind)
	}
}

func (p *progress) mark(passed bool) {
	if passed {
		fmt.Fprint(p.w, ".")
	} else {
		fmt.Fprint(p.w, "x")
	}
}

func (p *progress) end() {
	if p.kind != "" {
		fmt.Fprintln(p.w)
	}
}
