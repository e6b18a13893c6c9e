package archive

import (
	"archive/zip"
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"maps"
	"path"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/klauspost/compress/flate"
	"golang.org/x/sync/errgroup"

	"example.com/gridbook/internal/files/memo"
	"example.com/gridbook/internal/gotool/cache"
	"example.com/gridbook/site"
)

// Zip returns the writer of course.zip, for notebooks that lie in dir and have these translations.
//
// The same files always give the same bytes. They lie in a folder that is named for
// them, so that a newer zip unpacks beside a learner's work, and never over it.
func (a *Archive) Zip(dir string, languages []string, m *memo.Memo) site.Archiver {
	return func(w io.Writer, notebooks map[string]func(io.Writer) error) error {
		files := maps.Clone(a.files)
		maps.Copy(files, readmes(a.layout.name(dir), languages, a.Messages != nil))
		if a.from.EngineDir != a.from.Dir {
			files["cmd/lab/main.go"], files["cmd/judge/main.go"] = forward("lab"), forward("judge")
		}
		for name, content := range notebooks {
			files[path.Join(a.layout.name(dir), name)] = content
		}
		names, all := slices.Sorted(maps.Keys(files)), make([]packed, len(files))
		var g errgroup.Group
		g.SetLimit(runtime.GOMAXPROCS(0))
		for i, name := range names {
			g.Go(func() (err error) {
				var data bytes.Buffer
				if err = files[name](&data); err == nil {
					all[i], err = memo.Get(m, func() (packed, error) { return pack(data.Bytes()) }, data.Bytes())
				}
				return err
			})
		}
		if err := g.Wait(); err != nil {
			return err
		}
		h := sha256.New()
		for i, name := range names {
			fmt.Fprintln(h, name, all[i].sum)
		}
		z := zip.NewWriter(w)
		for i, name := range names {
			file := *all[i].File
			file.Name = fmt.Sprintf("course-%.4x/%s", h.Sum(nil), name)
			if err := z.Copy(&file); err != nil {
				return err
			}
		}
		return z.Close()
	}
}

// A packed is a compressed file, which waits for its name.
type packed struct {
	*zip.File
	sum [sha256.Size]byte
}

var packers = sync.Pool{New: func() any {
	packer, _ := flate.NewWriter(nil, flate.BestSpeed)
	return packer
}}

// worthKeeping is the size from which reading the cache is much quicker than compressing.
const worthKeeping = 64 << 10

func pack(data []byte) (packed, error) {
	sum := sha256.Sum256(data)
	var alone cache.Entry
	var err error
	if len(data) < worthKeeping {
		alone.Data, _, err = zipAlone(data)
	} else {
		alone, err = cache.Cache{Log: io.Discard}.Get(context.Background(), "zipped-1", sum, func() ([]byte, bool, error) { return zipAlone(data) })
	}
	if err != nil {
		return packed{}, err
	}
	r, err := zip.NewReader(bytes.NewReader(alone.Data), int64(len(alone.Data)))
	if err != nil {
		return packed{}, err
	}
	return packed{r.File[0], sum}, nil
}

// zipAlone returns a zip of one file.
func zipAlone(data []byte) (zipped []byte, keep bool, err error) {
	packer := packers.Get().(*flate.Writer)
	defer packers.Put(packer)
	var alone bytes.Buffer
	z := zip.NewWriter(&alone)
	z.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) {
		packer.Reset(w)
		return packer, nil
	})
	const namesAreUTF8 = 0x800
	header := &zip.FileHeader{Name: "file", Flags: namesAreUTF8, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 12, 0, 0, 0, time.UTC)}
	header.SetMode(0o644)
	entry, err := z.CreateHeader(header)
	if err == nil {
		_, err = entry.Write(data)
	}
	err = errors.Join(err, z.Close())
	return alone.Bytes(), true, err
}
