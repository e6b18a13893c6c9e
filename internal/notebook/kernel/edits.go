package kernel

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/gridbook/internal/gotool"
	"example.com/gridbook/internal/notebook/cells"
)

const gonbModule = "github.com/janpfeifer/gonb"

// added holds package mend, and a file for GoNB's package goexec.
//
//go:embed mend/advice.go mend/copy.go mend/env.go mend/history.go mend/notebook.go _goexec
var added embed.FS

// addedFiles returns the files that GoNB gains, by their path in it.
func addedFiles() map[string]string {
	moved := strings.NewReplacer("example.com/gridbook/internal/notebook/kernel/", gonbModule+"/", "example.com/gridbook/internal/notebook/", gonbModule+"/")
	files := map[string]string{}
	for folder, from := range map[string]embed.FS{"": added, "cells/": cells.Source} {
		_ = fs.WalkDir(from, ".", func(name string, _ fs.DirEntry, _ error) error { // embedded files are always there
			if source, err := from.ReadFile(name); err == nil {
				files[folder+strings.Replace(name, "_goexec/", "internal/goexec/", 1)] = moved.Replace(string(source))
			}
			return nil
		})
	}
	return files
}

// An edit changes the one place where a file of GoNB has the old text.
// In the new text, $0 stands for the old.
type edit struct{ file, old, with string }

// edits are all that sets Gridbook's kernel apart from the pinned GoNB.
// Lessons run without them too.
var edits = []edit{
	// What is added is written for the Go that Gridbook needs.
	{"go.mod", "go 1.24.4", "go 1.26.0"},
	// Output is cut between characters only.
	{"internal/jpyexec/jpyexec.go", "io.Copy(exec.stdoutWriter,", "mend.Copy(exec.stdoutWriter,"},
	{"internal/jpyexec/jpyexec.go", "io.Copy(exec.stderrWriter,", "mend.Copy(exec.stderrWriter,"},
	// GOFLAGS=-mod=mod and GO111MODULE=off do no harm.
	{"main.go", "// Create a Go executor.", "mend.UseModules()"},
	// Only a person needs gopls, which would leave the kernel's process group.
	{"internal/goexec/goexec.go", `exec.LookPath("gopls"); err == nil`, "$0 && mend.Completes()"},
	// The gopls of a kernel that was killed ends by itself.
	{"internal/goexec/goplsclient/exec.go", `goplsPath, "-listen", addr`, `$0, "-listen.timeout=1m"`},
	// Completion starts as soon as gopls listens, not after 12 s, and waits for a busy machine.
	{"internal/goexec/goplsclient/exec.go", "case <-time.After(ConnectTimeout):", "case <-time.After(100 * time.Millisecond):"},
	{"internal/goexec/goplsclient/exec.go", "c.mu.Unlock()\n\t\t<-time.After(ConnectTimeout)", "c.mu.Unlock()\ntime.Sleep(100 * time.Millisecond)"},
	{"internal/goexec/goplsclient/conn.go", "CommunicationTimeout = 8000 * time.Millisecond", "CommunicationTimeout = 30 * time.Second"},
	// %goflags shows the flags when it is asked for them, not when it sets them.
	{"internal/specialcmd/specialcmd.go", "goExec.GoBuildFlags = nonEmptyArgs", "$0\nbreak"},
	// Jupyter counts the cursor's place in code points, gopls in UTF-16, and GoNB in bytes.
	{"internal/kernel/encoding.go", "utf16Pos += utf16len", "utf16Pos += min(utf16len, 1)"},
	{"internal/goexec/inspect.go", "Complete(ctx, s.CodePath(), cursorInFile.Line, cursorInFile.Col)", "Complete(ctx, s.CodePath(), cursorInFile.Line, s.column16(cursorInFile))"},
	{"internal/goexec/inspect.go", "Definition(ctx, s.CodePath(), cursorInFile.Line, cursorInFile.Col)", "Definition(ctx, s.CodePath(), cursorInFile.Line, s.column16(cursorInFile))"},
	{"internal/goexec/inspect.go", "cellLines[cursorLine][cursorCol-replaceLength : cursorCol]", "string(make([]byte, replaceLength))"},
	// A line such as packages := 3 is no package clause, and one blank import does not replace another.
	{"internal/goexec/composer.go", `strings.HasPrefix(line, "package")`, `strings.HasPrefix(line, "package ")`},
	{"internal/goexec/parser.go", `} else if key == "." {`, `} else if key == "." || key == "_" {`},
	// A program is made by the rules of package cells, and a failure is explained. See _goexec.
	{"internal/goexec/goexec.go", "type State struct {", "$0\nhistory mend.History\nrun *Run"},
	{"internal/dispatcher/dispatcher.go", "var executionErr error", "$0\nrun := goExec.Begin(msg, code)\nmsg = run"},
	{"internal/dispatcher/dispatcher.go", "// Final execution result.", "executionErr = run.End(executionErr)"},
	{"internal/goexec/parser.go", "updatedDecls.MergeFrom(newDecls)", "$0\ns.run.prepare(updatedDecls, mainDecl)"},
	{"internal/goexec/composer.go", `if mergeCursorAndReportError(w, decls.RenderTypes, "types") {`, "decls, fileToCellIdAndLine = s.run.render(w, decls, fileToCellIdAndLine)\n$0"},
	{"internal/goexec/execcode.go", "s.Definitions = updatedDecls", "$0\ns.run.compiled()"},
	{"internal/goexec/errorpublish.go", "nbErr := newGonbErrors(", "errorMsg = s.run.explain(fileToCellIdAndLine, errorMsg)\n$0"},
}

// editsKey differs whenever the edited source does.
func editsKey() []byte { return fmt.Append(nil, edits, addedFiles()) }

// editGoNB makes the module in work use an edited copy of its GoNB.
func editGoNB(ctx context.Context, work string) error {
	original, err := gotool.Go{Dir: work}.Run(ctx, "list", "-f", "{{.Dir}}", gonbModule)
	if err != nil {
		return err
	}
	edited := filepath.Join(work, "gonb")
	if err := os.CopyFS(edited, withoutDocs{os.DirFS(strings.TrimSpace(string(original)))}); err != nil {
		return err
	}
	for name, source := range addedFiles() {
		file := filepath.Join(edited, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, []byte(source), 0o666)); err != nil {
			return err
		}
	}
	for _, e := range edits {
		if err := e.apply(edited); err != nil {
			return err
		}
	}
	_, err = gotool.Go{Dir: work}.Run(ctx, "mod", "edit", "-replace", gonbModule+"=./gonb")
	return err
}

func (e edit) apply(dir string) error {
	file := filepath.Join(dir, e.file)
	data, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	text := string(data)
	if n := strings.Count(text, e.old); n != 1 {
		return fmt.Errorf("GoNB's %s has %q %d times, not once", e.file, e.old, n)
	}
	text = strings.Replace(text, e.old, strings.ReplaceAll(e.with, "$0", e.old), 1)
	if line := fmt.Sprintf("%q\n", path.Join(gonbModule, "mend")); strings.Contains(e.with, "mend.") && !strings.Contains(text, line) {
		text = strings.Replace(text, "import (\n", "import (\n"+line, 1)
	}
	return os.WriteFile(file, []byte(text), 0o666)
}

// withoutDocs hides the folders that are nearly all of GoNB's 66 MB.
type withoutDocs struct{ fs.FS }

func (w withoutDocs) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(w.FS, name)
	return slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return e.Name() == "docs" || e.Name() == "examples" }), err
}
