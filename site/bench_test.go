package site_test

import (
	"encoding/base64"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"example.com/gridbook/site"
)

// pythonCourse returns notebooks of prose, ten-line Python cells, printed
// output and pictures, about 6.5 KB a cell. No two pictures are the same.
func pythonCourse(notebooks, codeCells int) fs.FS {
	random := rand.NewChaCha8([32]byte{})
	source := strings.Repeat("for row in range(len(grid)):  # every row\n    total += max(grid[row], key=lambda v: v * 2.5) or f\"{row}\"\n", 5)
	course := files{}
	for n := range notebooks {
		var cells []object
		for c := range codeCells {
			outputs := []object{stream("stdout", strings.Repeat("epoch 1: loss 0.25\n", 5))}
			if c%4 == 0 {
				picture := make([]byte, 16_000)
				_, _ = random.Read(picture)
				outputs = append(outputs, display(object{"image/png": base64.StdEncoding.EncodeToString(picture)}))
			}
			cells = append(cells, md(fmt.Sprintf("## Step %d\nThe sum $\\sum_i x_i^2$ is **kept** in `total`, as [before](#Step-0).", c)), code(source, outputs...))
		}
		course[fmt.Sprintf("n%04d.ipynb", n)] = notebookWith(object{"language_info": object{"name": "python"}}, cells...)
	}
	return course.fs()
}

// BenchmarkRender builds a site and writes it into an empty folder.
// The sizes come in pairs, the second ten times the first.
func BenchmarkRender(b *testing.B) {
	run := func(name string, course func() fs.FS) {
		b.Run(name, func(b *testing.B) {
			src, dir := course(), b.TempDir()
			b.ReportAllocs()
			for b.Loop() {
				s, err := site.Build(src, site.Options{})
				if err == nil {
					err = s.Write(dir)
				}
				b.StopTimer()
				if err != nil || os.RemoveAll(dir) != nil {
					b.Fatal(err)
				}
				b.StartTimer()
			}
		})
	}
	run("gonb", func() fs.FS { return gonbExamples(b) })
	for _, size := range [][2]int{{11, 36}, {110, 36}, {1, 300}, {1, 3000}} {
		run(fmt.Sprintf("%dx%d", size[0], size[1]), func() fs.FS { return pythonCourse(size[0], size[1]) })
	}
}
