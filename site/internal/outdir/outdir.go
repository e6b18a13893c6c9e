// Package outdir brings a folder up to date with a set of files. It replaces
// and deletes only what it wrote itself, and whatever stops it, every file in
// the folder is a whole one.
package outdir

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"runtime"
	"slices"
	"strconv"

	"golang.org/x/sync/errgroup"
)

// Content writes a file's bytes. It may be called twice.
type Content func(io.Writer) error

// Bytes returns the Content that is data.
func Bytes(data []byte) Content {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

// An entry is one file on its way into the folder.
type entry struct {
	name   string
	staged string // where its new version waits; empty if the folder has it already
	sum    string // empty if the folder has it already, from someone else
	err    error
}

// Write makes dir hold files, by slash-separated path, and deletes the others
// of its last Write. One of those that was edited since is no longer its own:
// it stays, or with strict it is an error.
func Write(dir string, files map[string]Content, strict bool) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	f := folder{root}
	owned, err := f.readManifest()
	if err != nil {
		return err
	}
	staging, err := f.newStaging()
	if err != nil {
		return err
	}
	defer func() { _ = root.RemoveAll(staging) }() // or else the next Write does

	entries, stageErr := f.stage(files, owned, staging)
	obsolete, err := f.obsolete(files, owned, strict)
	if err := errors.Join(stageErr, err); err != nil {
		return err
	}
	return f.commit(entries, obsolete, owned, staging)
}

// stage writes what has changed into the staging folder, and nothing else.
func (f folder) stage(files map[string]Content, owned manifest, staging string) ([]entry, error) {
	entries := make([]entry, len(files))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, name := range slices.Sorted(maps.Keys(files)) {
		group.Go(func() error {
			e := &entries[i]
			e.name = name
			e.err = f.stageOne(e, files[name], owned[name], path.Join(staging, strconv.Itoa(i)))
			return nil
		})
	}
	errs := []error{group.Wait()}
	for _, e := range entries {
		if e.err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", f.display(e.name), e.err))
		}
	}
	return entries, errors.Join(errs...)
}

var errForeign = errors.New("render did not write this file, or it was edited since; move it away or choose another folder")

func (f folder) stageOne(e *entry, content Content, ownSums []string, staged string) error {
	present, err := f.sum(e.name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err == nil {
		wanted, err := digest(content, io.Discard)
		own := slices.Contains(ownSums, present)
		switch {
		case err != nil:
			return err
		case wanted == present && own:
			e.sum = present
			return nil
		case wanted == present:
			return nil
		case !own:
			return errForeign
		}
	}
	e.staged = staged
	e.sum, err = f.create(staged, content)
	return err
}

// obsolete lists the files of the last Write that are to be deleted.
func (f folder) obsolete(files map[string]Content, owned manifest, strict bool) ([]string, error) {
	var names []string
	var errs []error
	for _, name := range slices.Sorted(maps.Keys(owned)) {
		if files[name] != nil {
			continue
		}
		switch sum, err := f.sum(name); {
		case err == nil && slices.Contains(owned[name], sum):
			names = append(names, name)
		case err == nil && strict:
			errs = append(errs, fmt.Errorf("%s: this edition must not have this file, but it was edited since render wrote it; move it away", f.display(name)))
		}
	}
	return names, errors.Join(errs...)
}

// commit moves the staged files into place. Until it is done the manifest
// lists both the old and the new, so that the next Write can finish the job.
func (f folder) commit(entries []entry, obsolete []string, owned manifest, staging string) error {
	final := manifest{}
	for _, e := range entries {
		if e.sum != "" {
			final[e.name] = []string{e.sum}
			owned[e.name] = append(owned[e.name], e.sum)
		}
	}
	if err := f.writeManifest(owned, staging); err != nil {
		return err
	}
	// Pages go last, so that none appears before what it uses.
	isPage := func(e entry) int { return map[string]int{".html": 1}[path.Ext(e.name)] }
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(isPage(a), isPage(b)) })
	made := map[string]bool{".": true}
	for _, e := range entries {
		if e.staged == "" {
			continue
		}
		if dir := path.Dir(e.name); !made[dir] {
			if err := f.MkdirAll(dir, 0o777); err != nil {
				return err
			}
			made[dir] = true
		}
		if err := f.Rename(e.staged, e.name); err != nil {
			return err
		}
	}
	for _, name := range obsolete {
		if err := f.Remove(name); err != nil {
			return err
		}
		f.pruneAbove(name)
	}
	return f.writeManifest(final, staging)
}
