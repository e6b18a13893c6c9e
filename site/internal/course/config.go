package course

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

const configName = "course.toml"

var languageTag = regexp.MustCompile(`^[A-Za-z]{2,3}(-[A-Za-z0-9]+)*$`)

// A config is the text of course.toml, with the errors found in it.
type config struct {
	text string
	errs []error
}

// readConfig reads course.toml, if there is one. The pages that it lists must
// be among files, which are sorted, unless files is nil.
func readConfig(src fs.FS, files []string) (Course, error) {
	c := Course{Language: "en"}
	data, err := fs.ReadFile(src, configName)
	if errors.Is(err, fs.ErrNotExist) {
		return c, misnamed(src)
	} else if err != nil {
		return c, err
	}
	conf := config{text: strings.TrimPrefix(string(data), "\ufeff")}
	meta, err := toml.Decode(conf.text, &c)
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		return Course{}, fmt.Errorf("%s:%d: %s", configName, syntax.Position.Line, syntax.Message)
	} else if err != nil {
		return Course{}, typeError(err)
	}
	conf.checkKeys(meta.Undecoded())
	if !languageTag.MatchString(c.Language) {
		conf.fail(keyPattern("language"), 0, "language %q is not a code like \"en\" or \"ko\"", c.Language)
	}
	c.Pages = conf.checkPages(c.Pages, files)
	return c, errors.Join(conf.errs...)
}

// misnamed reports a Course.toml or the like, which only some disks would find.
func misnamed(src fs.FS) error {
	entries, _ := fs.ReadDir(src, ".") // a folder that cannot be read is reported with the sources
	for _, e := range entries {
		if strings.EqualFold(e.Name(), configName) {
			return fmt.Errorf("%s: rename it to %s", e.Name(), configName)
		}
	}
	return nil
}

var typeMessage = regexp.MustCompile(`^toml: line (\d+) \(last key ("[^"]*")\): (.*)`)

// typeError puts the library's message about a value's type in our form.
func typeError(err error) error {
	if m := typeMessage.FindStringSubmatch(err.Error()); m != nil {
		return fmt.Errorf("%s:%s: %s: %s", configName, m[1], m[2], m[3])
	}
	return fmt.Errorf("%s: %w", configName, err)
}

func (conf *config) checkKeys(unknown []toml.Key) {
	seen := map[string]int{}
	for _, key := range unknown {
		if seen[key[0]] > 0 && len(key) > 1 {
			continue // its table is reported
		}
		known := "title, language, description and [[page]]"
		if key[0] == "page" {
			known = "file, section, summary and instructor"
		}
		name := key[len(key)-1]
		nth := seen[key.String()]
		if key[0] == "page" && (name == "title" || name == "language" || name == "description") {
			before, _, _ := strings.Cut(conf.text, "[[")
			nth += len(regexp.MustCompile(keyPattern(name)).FindAllString(before, -1))
		}
		conf.fail(keyPattern(name), nth, "unknown key %q; the keys here are %s", name, known)
		seen[key.String()]++
	}
}

// checkPages returns the pages that are in order.
func (conf *config) checkPages(pages []Source, files []string) []Source {
	var good []Source
	seen := map[string]int{}
	for i, s := range pages {
		quoted := `["']` + regexp.QuoteMeta(s.File) + `["']`
		s.File = path.Clean(strings.ReplaceAll(s.File, `\`, "/"))
		_, exists := slices.BinarySearch(files, s.File)
		switch {
		case s.File == ".":
			conf.fail(`(?m)^[ \t]*\[\[\s*page`, i, "this page has no file")
		case seen[s.File] > 0:
			conf.fail(quoted, seen[s.File], "%s is listed twice", s.File)
		case files != nil && !exists:
			conf.fail(quoted, 0, "there is no notebook or Markdown file %s", s.File)
		default:
			good = append(good, s)
		}
		seen[s.File]++
	}
	return good
}

// keyPattern matches a key where it is given a value, or names a table.
func keyPattern(name string) string {
	return `(?m)^(?:[^#\n]*[\[{,.])?[ \t]*["']?` + regexp.QuoteMeta(name) + `["']?[ \t]*[=\].]`
}

// fail records an error at the nth match of pattern, counting from 0.
// The library tells no lines for what it has parsed.
func (conf *config) fail(pattern string, nth int, format string, args ...any) {
	where := configName
	if at := regexp.MustCompile(pattern).FindAllStringIndex(conf.text, -1); len(at) > 0 {
		where += fmt.Sprintf(":%d", 1+strings.Count(conf.text[:at[min(nth, len(at)-1)][0]], "\n"))
	}
	conf.errs = append(conf.errs, fmt.Errorf("%s: %s", where, fmt.Sprintf(format, args...)))
}
