// Package counter runs the tasks' own answers with probes in them: it builds
// package cmd/steps/method with the course, and with its solvers instrumented.
package counter

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"example.com/gridbook/internal/gotool/cache"
	"example.com/gridbook/internal/gotool/checkout"
	"example.com/gridbook/internal/notebook/instrument"
)

const (
	method  = checkout.Engine + "/cmd/steps/method"
	program = "package main\n\nimport (\n%q\nproblems %q\n)\n\nfunc main() { method.Main(problems.Course()) }\n"
)

// Weigh fails if one of the named tasks sets a limit that its own answer passes, or refuses a function that does not exist.
func Weigh(ctx context.Context, c *checkout.Checkout, tasks ...string) error {
	return Run(ctx, c, io.Discard, append([]string{"weigh"}, tasks...)...)
}

// Run runs the program, with the arguments that package method describes.
func Run(ctx context.Context, c *checkout.Checkout, stdout io.Writer, args ...string) error {
	packages := []string{method, c.Problems, checkout.Engine + "/internal/notebook/instrument"}
	digest, err := c.Digest(packages...)
	if err != nil {
		return err
	}
	file, err := cache.Cache{Log: io.Discard}.Program(ctx, "counters", []any{digest, c.Root, c.EngineDir}, func(file string) error {
		if err := build(ctx, c, file); err != nil || c.Still(digest, packages...) {
			return err
		}
		return errors.New("a file was saved meanwhile; run the command again")
	})
	if err != nil {
		return err
	}
	var said strings.Builder
	run := exec.CommandContext(ctx, file, args...)
	run.Dir, run.Stdout, run.Stderr = c.Root, stdout, &said
	if err = run.Run(); err != nil && said.Len() > 0 {
		return errors.New(strings.TrimSpace(said.String()))
	}
	return err
}

func build(ctx context.Context, c *checkout.Checkout, file string) (err error) {
	g, main := c.Go(), filepath.Join(c.Dir, "gridbook-counter")
	g.Overlay = map[string]string{filepath.Join(main, "main.go"): fmt.Sprintf(program, method, c.Problems)}
	for _, folder := range []string{filepath.Join(c.EngineDir, "algo"), filepath.Join(c.Root, "algo"), filepath.Join(c.Root, "problems")} {
		err = cmp.Or(err, filepath.WalkDir(folder, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() && (entry.Name() == "figure" || entry.Name() == "testdata" || entry.Name()[0] == '_') {
				return fs.SkipDir
			} else if !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
				return nil
			}
			source, err := os.ReadFile(name)
			if err == nil {
				g.Overlay[name], err = instrument.File(string(source), instrument.Options{Solvers: true})
			}
			if err != nil {
				return fmt.Errorf("%s:%w", name, err)
			}
			return nil
		}))
	}
	if err == nil {
		_, err = g.Run(ctx, "build", "-ldflags=-s -w", "-o", file, main)
	}
	return err
}
