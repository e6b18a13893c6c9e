package page

import (
	"cmp"
	"slices"
	"strings"

	"example.com/gridbook/internal/ipynb"
)

// field returns the value at a path of keys, or zero if it is missing or of another type.
func field[T any](metadata map[string]any, keys ...string) T {
	for _, key := range keys[:len(keys)-1] {
		metadata, _ = metadata[key].(map[string]any)
	}
	v, _ := metadata[keys[len(keys)-1]].(T)
	return v
}

// tagged reports whether c has the tag, in any letter case and with hyphens or underscores.
func tagged(c *ipynb.Cell, tag string) bool {
	return slices.ContainsFunc(field[[]any](c.Metadata, "tags"), func(v any) bool {
		written, _ := v.(string)
		return strings.EqualFold(strings.ReplaceAll(strings.TrimSpace(written), "_", "-"), tag)
	})
}

// slideType returns the cell's role in the deck, or "" if it has none.
func slideType(c *ipynb.Cell) string {
	return strings.TrimPrefix(field[string](c.Metadata, "slideshow", "slide_type"), "-")
}

// ForInstructors reports whether the student edition leaves c out.
func ForInstructors(c *ipynb.Cell) bool {
	return tagged(c, "solution") || tagged(c, "instructor") || slideType(c) == "notes"
}

// language returns the language of the notebook's code.
func language(nb *ipynb.Notebook) string {
	name := cmp.Or(field[string](nb.Metadata, "language_info", "name"), field[string](nb.Metadata, "kernelspec", "language"))
	if name == "" && nb.Kernel() == "gonb" {
		return "go"
	}
	return cmp.Or(name, "python")
}
