package stale

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A Module is the source of a Go module at one moment: each package is read
// once. It is safe for concurrent use, and needs no go command.
type Module struct {
	Dir, Path string

	mu       sync.Mutex
	packages map[string]*goPackage // by import path
}

var moduleLine = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^\s*module\s+(?:\(\s*)?"?([^\s"]+)`)
})

// FindModule returns the module that holds the absolute path dir, or nil.
func FindModule(dir string) *Module {
	for {
		if data, err := os.ReadFile(filepath.Join(dir, "go.mod")); err == nil {
			if m := moduleLine().FindSubmatch(data); m != nil {
				return &Module{Dir: dir, Path: string(m[1]), packages: map[string]*goPackage{}}
			}
		}
		if dir == filepath.Dir(dir) {
			return nil
		}
		dir = filepath.Dir(dir)
	}
}

// Digest hashes the source of those packages that are in the module, and of
// all in it that they import. It is the same on every platform.
func (m *Module) Digest(importPaths ...string) ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	reached := map[string]*goPackage{}
	for queue := slices.Clone(importPaths); len(queue) > 0; queue = queue[1:] {
		path := queue[0]
		rest, ok := strings.CutPrefix(path+"/", m.Path+"/")
		if !ok || reached[path] != nil || !filepath.IsLocal("./"+rest) {
			continue
		}
		if m.packages[path] == nil {
			p, err := readPackage(filepath.Join(m.Dir, rest))
			if err != nil {
				return nil, err
			}
			m.packages[path] = p
		}
		reached[path] = m.packages[path]
		queue = append(queue, reached[path].imports...)
	}
	var list bytes.Buffer
	for _, path := range slices.Sorted(maps.Keys(reached)) {
		list.Write(reached[path].sums(path))
	}
	if list.Len() == 0 {
		return nil, nil
	}
	sum := sha256.Sum256(list.Bytes())
	return sum[:], nil
}

// Dirs lists the folders that Digest has read, for a watcher.
func (m *Module) Dirs() []string {
	m.mu.Lock()
	defer m.mu.Unlock()
	var dirs []string
	for _, p := range m.packages {
		dirs = append(dirs, p.dir)
		for name := range p.files {
			dirs = append(dirs, filepath.Dir(filepath.Join(p.dir, name)))
		}
	}
	slices.Sort(dirs)
	return slices.Compact(dirs)
}

func (p *goPackage) sums(importPath string) []byte {
	var list []byte
	for _, name := range slices.Sorted(maps.Keys(p.files)) {
		list = fmt.Appendf(list, "%x %s/%s\n", p.files[name], importPath, name)
	}
	return list
}
