package site

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"slices"

	assets "example.com/gridbook/assets/site"
	"example.com/gridbook/internal/files/outdir"
	"example.com/gridbook/site/internal/page"
	"example.com/gridbook/site/internal/sources"
)

// gather lists the files of the site. Whatever can be is made only when it is
// written, so that a large course is not held in memory twice.
func gather(src fs.FS, l *layout, pages []*page.Page, media map[string]outdir.Content, opt Options) (map[string]outdir.Content, error) {
	files := map[string]outdir.Content{sources.Front: l.frontPage}
	origins := map[string]string{sources.Front: "the front page"}
	var errs []error
	add := func(name, origin string, content outdir.Content) {
		if other, taken := origins[name]; taken && other != origin {
			errs = append(errs, fmt.Errorf("%s: %s would also be written to %s; rename one of them", origin, other, name))
		}
		files[name], origins[name] = content, origin
	}
	const ours = "a file of the renderer"
	for name, data := range assets.Static() {
		add(name, ours, outdir.Bytes(data))
	}
	for name, content := range media {
		add(name, ours, content)
	}
	for name, script := range l.wordScripts {
		add(name, ours, outdir.Bytes(script))
	}
	add(assets.SearchIndex, ours, searchIndex(pages))
	for name, content := range liveFiles(pages, opt) {
		add(name, ours, content)
	}
	for _, name := range slices.Sorted(maps.Keys(opt.Extra)) {
		add(name, "an extra file", outdir.Bytes(opt.Extra[name]))
	}
	for _, name := range slices.Concat(l.course.Scripts, l.course.Styles) {
		add(name, name, copyOf(src, name))
	}
	for i, p := range l.pages {
		add(p.Address(), p.File, func(w io.Writer) error { return l.page(w, i) })
	}
	for _, p := range pages {
		if p.Slides.HTML != "" {
			add(p.Deck(), p.File, func(w io.Writer) error { return l.deck(w, p) })
		}
		if p.IsNotebook() {
			content := copyOf(src, p.File)
			if opt.Student {
				content = studentCopy(src, l.course, p.Source)
			}
			add(p.File, p.File, content)
			add(downloadAddress(p.File), p.File, downloadScript(content))
		}
		for _, name := range p.Files {
			add(name, name, copyOf(src, name))
		}
	}
	return files, errors.Join(errs...)
}

func copyOf(src fs.FS, name string) outdir.Content {
	return func(w io.Writer) error {
		f, err := src.Open(name)
		if err != nil {
			return err
		}
		defer f.Close()
		_, err = io.Copy(w, f)
		return err
	}
}

// searchIndex is a script, since a page opened from disk cannot fetch data.
func searchIndex(pages []*page.Page) outdir.Content {
	type entry struct {
		URL       string         `json:"url"`
		Title     string         `json:"title"`
		Technique string         `json:"technique,omitempty"`
		Sections  []page.Section `json:"sections"`
	}
	return func(w io.Writer) error {
		if _, err := io.WriteString(w, "window.gridbookIndex = [\n"); err != nil {
			return err
		}
		for _, p := range pages {
			data, err := json.Marshal(entry{sources.Link(".", p.Address()), p.Title, p.Technique, append([]page.Section{}, p.Search...)})
			if err == nil {
				_, err = w.Write(append(data, ",\n"...))
			}
			if err != nil {
				return err
			}
		}
		_, err := io.WriteString(w, "];\n")
		return err
	}
}
