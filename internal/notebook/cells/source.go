package cells

import "embed"

// Source is that of this package and of hint. It is built for the browser, and into the kernel,
// wherever render or lab is run.
//
//go:embed braces.go broken.go calls.go cells.go doubts.go imports.go memory.go parse.go special.go uses.go
//go:embed hint/hint.go hint/compile.go hint/run.go
var Source embed.FS
