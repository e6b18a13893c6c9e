package mathml

import (
	"errors"
	"io"
	"log"
	_ "unsafe" // for go:linkname

	"github.com/wyatt915/treeblood"
)

// TreeBlood's own entry points print on standard output when a formula is
// malformed, log even a half-open interval on standard error, and return
// unescaped markup with attributes in random order. Its tree has none of these
// faults, but cannot be reached without these two private names.

//go:linkname tokenize github.com/wyatt915/treeblood.tokenize
func tokenize(tex []rune) ([]treeblood.Token, error)

//go:linkname logger github.com/wyatt915/treeblood.logger
var logger *log.Logger

func init() { logger.SetOutput(io.Discard) }

// parse returns the tree of a formula, or nil for an empty one.
func parse(tex string) (root *treeblood.MMLNode, err error) {
	defer func() {
		if recover() != nil {
			root, err = nil, errors.New("it is malformed")
		}
	}()
	tokens, err := tokenize([]rune(tex))
	if err != nil {
		return nil, errors.New("its braces or environments do not match")
	}
	const rootContext = 1
	return treeblood.NewPitziil().ParseTex(treeblood.NewTokenBuffer(tokens), rootContext), nil
}
