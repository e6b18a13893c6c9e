package lesson

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/janpfeifer/gonb/gonbui/protocol"
)

// Listing displays declarations of package algo, cut from its source with their
// comments. A name is that of a function or a type, or "Type.method".
func Listing(names ...string) {
	display(protocol.MIMETextMarkdown, "```go\n"+Must(source(names...))+"\n```")
}

// source returns the text of the named declarations, with blank lines between.
func source(names ...string) (string, error) {
	dir, err := algoDir()
	if err != nil {
		return "", err
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return "", err
	}
	declared := map[string]string{}
	for _, entry := range entries {
		if name := entry.Name(); strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") {
			if err := cutDeclarations(filepath.Join(dir, name), declared); err != nil {
				return "", err
			}
		}
	}
	var texts []string
	for _, name := range names {
		text, ok := declared[name]
		if !ok {
			return "", fmt.Errorf("package algo declares no function or type %q", name)
		}
		texts = append(texts, text)
	}
	return strings.Join(texts, "\n\n"), nil
}

// algoDir finds package algo from where this file was compiled or, in a program
// built with -trimpath, from a working folder inside the checkout.
func algoDir() (string, error) {
	_, from, _, _ := runtime.Caller(0)
	if !filepath.IsAbs(from) {
		from, _ = os.Getwd()
	}
	for ; from != filepath.Dir(from); from = filepath.Dir(from) {
		if _, err := os.Stat(filepath.Join(from, "algo", "algo.go")); err == nil {
			return filepath.Join(from, "algo"), nil
		}
	}
	return "", errors.New("cannot find the source of package algo: keep the notebook inside the Gridbook checkout")
}

func cutDeclarations(path string, into map[string]string) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	file, err := parser.ParseFile(token.NewFileSet(), path, text, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return err
	}
	cut := func(node ast.Node, doc *ast.CommentGroup) string {
		start := node.Pos()
		if doc != nil {
			start = doc.Pos()
		}
		return strings.ReplaceAll(string(text[start-file.FileStart:node.End()-file.FileStart]), "\r\n", "\n")
	}
	for _, decl := range file.Decls {
		switch d := decl.(type) {
		case *ast.FuncDecl:
			name := d.Name.Name
			if d.Recv != nil {
				name = strings.TrimPrefix(cut(d.Recv.List[0].Type, nil), "*") + "." + name
			}
			into[name] = cut(d, d.Doc)
		case *ast.GenDecl:
			for _, spec := range d.Specs {
				if t, ok := spec.(*ast.TypeSpec); ok {
					into[t.Name.Name] = cut(d, d.Doc)
				}
			}
		}
	}
	return nil
}
