package site_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/net/html"

	"example.com/gridbook/site"
	"example.com/gridbook/site/internal/dom"
)

// An object is a piece of a notebook's JSON.
type object map[string]any

func md(source string) object {
	return object{"cell_type": "markdown", "source": source, "metadata": object{}}
}

func code(source string, outputs ...object) object {
	return object{"cell_type": "code", "source": source, "metadata": object{}, "execution_count": 3, "outputs": append([]object{}, outputs...)}
}

func raw(source string) object { return md(source).with("cell_type", "raw") }

func (o object) with(key string, value any) object {
	o[key] = value
	return o
}

func (o object) meta(key string, value any) object {
	o["metadata"].(object)[key] = value
	return o
}

func (o object) tag(tags ...string) object { return o.meta("tags", tags) }

func (o object) slide(kind string) object { return o.meta("slideshow", object{"slide_type": kind}) }

func stream(name, text string) object {
	return object{"output_type": "stream", "name": name, "text": text}
}

func display(data object) object {
	return object{"output_type": "display_data", "data": data, "metadata": object{}}
}

func htmlOutput(markup string) object { return display(object{"text/html": markup}) }

func notebook(cells ...object) string {
	return notebookWith(object{"kernelspec": object{"name": "gonb", "language": "go"}}, cells...)
}

func notebookWith(metadata object, cells ...object) string {
	data, err := json.Marshal(object{"nbformat": 4, "nbformat_minor": 4, "metadata": metadata, "cells": append([]object{}, cells...)})
	if err != nil {
		panic(err)
	}
	return string(data)
}

// files is a folder: the text of each file, by path.
type files map[string]string

func (f files) fs() fstest.MapFS {
	m := fstest.MapFS{}
	for name, text := range f {
		m[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return m
}

// A built site has been written to dir.
type built struct {
	files
	dir      string
	warnings []site.Warning
}

func build(t testing.TB, src files, opt site.Options) built {
	t.Helper()
	return buildInto(t, src.fs(), opt, t.TempDir())
}

func buildInto(t testing.TB, src fs.FS, opt site.Options, dir string) built {
	t.Helper()
	s, err := site.Build(src, opt)
	if err != nil {
		t.Fatal(err)
	}
	if err := s.Write(dir); err != nil {
		t.Fatal(err)
	}
	return built{readAll(t, dir), dir, s.Warnings}
}

func readAll(t testing.TB, dir string) files {
	t.Helper()
	all := files{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		all[name] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

// one builds a site whose only source is a.ipynb.
func one(t testing.TB, cells ...object) built {
	t.Helper()
	return build(t, files{"a.ipynb": notebook(cells...)}, site.Options{})
}

// article returns the author's part of a page.
func (b built) article(name string) string {
	_, text, _ := strings.Cut(b.files[name], `<article class="gb-text">`)
	text, _, _ = strings.Cut(text, "</article>")
	return text
}

// warned returns the warnings, one a line.
func (b built) warned() string {
	var lines []string
	for _, w := range b.warnings {
		lines = append(lines, w.String())
	}
	return strings.Join(lines, "\n")
}

// find parses markup as a browser would, and returns the elements with a tag or a .class.
func find(t testing.TB, markup, selector string) []*html.Node {
	t.Helper()
	doc, err := html.Parse(strings.NewReader(markup))
	if err != nil {
		t.Fatal(err)
	}
	var found []*html.Node
	for _, n := range dom.Elements(doc) {
		if class, isClass := strings.CutPrefix(selector, "."); isClass && dom.HasClass(n, class) || n.Data == selector {
			found = append(found, n)
		}
	}
	return found
}

// texts joins the text of elements with "|".
func texts(nodes []*html.Node) string {
	var list []string
	for _, n := range nodes {
		list = append(list, dom.Text(n))
	}
	return strings.Join(list, "|")
}

// values joins an attribute of elements with "|".
func values(nodes []*html.Node, key string) string {
	var list []string
	for _, n := range nodes {
		list = append(list, dom.Get(n, key))
	}
	return strings.Join(list, "|")
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %v\nwant %v", what, got, want)
	}
}

// has checks that text holds the parts, in this order.
func has(t testing.TB, text string, parts ...string) {
	t.Helper()
	rest := text
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Errorf("no %q (in its place) in:\n%s", part, abridged(text))
			return
		}
	}
}

func lacks(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			t.Errorf("unwanted %q in:\n%s", part, abridged(text))
		}
	}
}

func abridged(text string) string {
	return regexp.MustCompile(`(?s)<head>.*</head>`).ReplaceAllString(text[:min(len(text), 8000)], "")
}
