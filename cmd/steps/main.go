// Steps is the instrumenter as a command.
//
//	go run example.com/gridbook/cmd/steps count [--check]
//
// counts the steps of each task's own answer, and stores them beside its
// problem, for Count steps. Its other two uses are for Jupyter, where package
// lesson and a verdict's buttons run it, so that no cell has to link the instrumenter.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"example.com/gridbook/internal/gotool/checkout"
	"example.com/gridbook/internal/notebook/counter"
)

const usage = `usage: steps count [--check]

Counts the steps of each task's own answer, and stores them in counted.go beside
its problem. With --check it writes nothing, and fails if one is out of date.`

func main() {
	var err error
	switch args, ctx := os.Args[1:], context.Background(); {
	case len(args) == 1 && args[0] == "count", len(args) == 2 && args[0] == "count" && args[1] == "--check":
		err = count(ctx, args)
	case len(args) >= 4 && args[0] == "build":
		err = buildCheck(ctx, args[1], args[2], args[3], args[4:])
	case len(args) == 2 && args[0] == "ask":
		err = ask(ctx, args[1])
	default:
		fmt.Fprintln(os.Stderr, usage)
		os.Exit(2)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func count(ctx context.Context, args []string) error {
	working, _ := os.Getwd() // without it, there is no course
	c := checkout.Around(working)
	if c == nil {
		return errors.New("run this inside a course: there is no module here that uses Gridbook")
	}
	return counter.Run(ctx, c, os.Stdout, args...)
}
