package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"example.com/gridbook/internal/gotool/checkout"
	"example.com/gridbook/internal/notebook/instrument"
)

const counter = `package main

import (
	"example.com/gridbook/cmd/steps/method"
	problems %q
)

func main() { method.Main(problems.Course(), %v) }
`

// count runs package method in a program whose solvers and problems have probes in them.
func count(ctx context.Context, check bool) error {
	working, err := os.Getwd()
	if err != nil {
		return err
	}
	c := checkout.Around(working)
	if c == nil {
		return errors.New("run this inside a course: there is no module here that uses Gridbook")
	}
	g, main := c.Go(), filepath.Join(c.Dir, "gridbook-counter")
	g.Overlay = map[string]string{filepath.Join(main, "main.go"): fmt.Sprintf(counter, c.Problems, check)}
	for _, folder := range []string{filepath.Join(c.EngineDir, "algo"), filepath.Join(c.Root, "algo"), filepath.Join(c.Root, "problems")} {
		err = cmp.Or(err, filepath.WalkDir(folder, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() && (entry.Name() == "figure" || entry.Name() == "testdata" || entry.Name()[0] == '_') {
				return fs.SkipDir
			} else if !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
				return nil
			}
			source, err := os.ReadFile(name)
			if err == nil {
				g.Overlay[name], err = instrument.File(string(source), instrument.Options{})
			}
			if err != nil {
				return fmt.Errorf("%s:%w", name, err)
			}
			return nil
		}))
	}
	if err != nil {
		return err
	}
	temp, err := os.MkdirTemp("", "gridbook-count-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(temp)
	run := exec.CommandContext(ctx, filepath.Join(temp, "count.exe"))
	if _, err := g.Run(ctx, "build", "-ldflags=-s -w", "-o", run.Path, main); err != nil {
		return err
	}
	run.Stdout, run.Stderr = os.Stdout, os.Stderr
	return run.Run()
}
