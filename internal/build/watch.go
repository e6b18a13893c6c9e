package build

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settle is how long the disk must be quiet before a build: one save is often
// several operations.
const settle = 15 * time.Millisecond

// A watcher signals changed when a file changes in a folder that it was given.
type watcher struct {
	course  *course
	notify  *fsnotify.Watcher
	changed chan struct{}
}

func newWatcher(c *course) (*watcher, error) {
	notify, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("watching %s: %w", c.opt.Dir, err)
	}
	w := &watcher{course: c, notify: notify, changed: make(chan struct{}, 1)}
	go w.listen()
	return w, nil
}

func (w *watcher) listen() {
	var quiet <-chan time.Time
	for {
		select {
		case event, ok := <-w.notify.Events:
			if !ok {
				return
			}
			if event.Op != fsnotify.Chmod && !w.ignores(event.Name) {
				quiet = time.After(settle)
			}
		case <-w.notify.Errors: // events were lost, and any of them may have mattered
			quiet = time.After(settle)
		case <-quiet:
			signal(w.changed)
		}
	}
}

// ignores reports whether path is the site, or an editor's or a tool's own file.
func (w *watcher) ignores(path string) bool {
	name := filepath.Base(path)
	return path == w.course.out || name == "node_modules" || strings.HasPrefix(name, ".") ||
		strings.HasPrefix(name, "#") || strings.HasSuffix(name, "~")
}

// addCourse watches the course's folders, including any that are new.
// Of a single file's folder, which may be a whole home, it watches only the top.
func (w *watcher) addCourse() error {
	top := w.course.dir
	if w.course.site.Page != "" {
		return w.add(top)
	}
	return filepath.WalkDir(top, func(path string, d fs.DirEntry, err error) error {
		switch {
		case err == nil && !d.IsDir():
			return nil
		case err == nil && (path == top || !w.ignores(path)):
			return w.add(path)
		}
		return fs.SkipDir // the build reports a folder that cannot be read
	})
}

func (w *watcher) add(dirs ...string) error {
	for _, dir := range dirs {
		err := w.notify.Add(dir)
		if errors.Is(err, fs.ErrNotExist) {
			err = w.add(filepath.Dir(dir)) // to see it appear
		}
		if err != nil {
			return fmt.Errorf("watching %s: %w", dir, err)
		}
	}
	return nil
}

func (w *watcher) close() { _ = w.notify.Close() }
