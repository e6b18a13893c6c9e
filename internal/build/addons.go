package build

import (
	"context"
	"io"

	"example.com/gridbook/site"
)

// addons is what the pipeline makes for the site besides its pages.
type addons struct {
	extra   map[string][]byte // site.Options.Extra
	plugins []site.Plugin     // site.Options.Plugins
	notes   []string          // lines for standard error
	watch   []string          // absolute folders whose changes make --serve build again
}

// addons is the one place where they are made. It is called for every build,
// so under --serve on every save, and must be quick when nothing has changed.
// Progress goes to the writer. c.dir is the course's absolute folder, and
// stale.FindModule(c.dir) gives a cache key (Digest) and folders to watch (Dirs).
func (c *course) addons(context.Context, io.Writer) (addons, error) {
	return addons{}, nil
}
