package stale

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"syscall"
)

// A goPackage is what goes into a package on any platform: all its Go files
// but tests, whatever their build constraints, and the files that they embed.
type goPackage struct {
	dir     string
	files   map[string][sha256.Size]byte // by slash-separated name within dir
	imports []string
}

// readPackage reads dir. A missing folder is an empty package, and a syntax
// error is no error here: the compiler reports both better.
func readPackage(dir string) (*goPackage, error) {
	p := &goPackage{dir: dir, files: map[string][sha256.Size]byte{}}
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR) {
		return nil, err
	}
	for _, entry := range entries {
		name := entry.Name()
		if entry.IsDir() || !strings.HasSuffix(name, ".go") || isTest(name) || ignored(name) {
			continue
		}
		source, err := p.add(name)
		if err != nil {
			return nil, err
		}
		if file, _ := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly); file != nil {
			for _, spec := range file.Imports {
				p.imports = append(p.imports, unquote(spec.Path.Value))
			}
		}
		for _, pattern := range embedPatterns(source) {
			if err := p.embed(pattern); err != nil {
				return nil, err
			}
		}
	}
	return p, nil
}

func (p *goPackage) add(name string) ([]byte, error) {
	data, err := os.ReadFile(p.dir + "/" + name)
	data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
	p.files[name] = sha256.Sum256(data)
	return data, err
}

// embed adds the files of one go:embed pattern. Tests never count, nor does a
// hidden file that only a wildcard matches: .DS_Store is in no fresh clone.
func (p *goPackage) embed(pattern string) error {
	pattern, all := strings.CutPrefix(pattern, "all:")
	fsys := os.DirFS(p.dir)
	matches, _ := fs.Glob(fsys, pattern)
	for _, match := range matches {
		if match != pattern && !all && strings.HasPrefix(path.Base(match), ".") {
			continue
		}
		err := fs.WalkDir(fsys, match, func(name string, d fs.DirEntry, err error) error {
			skip := name != match && !all && ignored(path.Base(name))
			switch {
			case err != nil:
			case skip && d.IsDir():
				return fs.SkipDir
			case !skip && d.Type().IsRegular() && !isTest(name):
				_, err = p.add(name)
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

var embedWord = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile("\"(?:[^\"\\\\]|\\\\.)*\"|`[^`]*`|\\S+")
})

func embedPatterns(source []byte) []string {
	var patterns []string
	for line := range bytes.Lines(source) {
		if rest, ok := bytes.CutPrefix(bytes.TrimSpace(line), []byte("//go:embed")); ok {
			for _, word := range embedWord().FindAllString(string(rest), -1) {
				patterns = append(patterns, unquote(word))
			}
		}
	}
	return patterns
}

func unquote(word string) string {
	if s, err := strconv.Unquote(word); err == nil {
		return s
	}
	return word
}

func isTest(name string) bool { return strings.HasSuffix(name, "_test.go") }

// ignored reports whether the go command passes over a file of this name.
func ignored(name string) bool { return name[0] == '.' || name[0] == '_' }
