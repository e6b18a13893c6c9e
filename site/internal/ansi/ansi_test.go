package ansi

import (
	"strings"
	"testing"
)

func TestRender(t *testing.T) {
	long, many := strings.Repeat("x", 3*columns), strings.Repeat("line\n", 3*rows)
	for _, c := range []struct{ output, markup, plain string }{
		{"a <b>\r\n\n\tc\n", "a &lt;b&gt;\n\n\tc", "a <b>\n\n\tc"},
		{"10%\r100%\n", "100%", "100%"},
		{"abcdef\rxy", "xycdef", "xycdef"},
		{"abc\b\bX", "aXc", "aXc"},
		{"long line\r\x1b[Kok\n\na/b &nbsp;", "ok\n\na/b &amp;nbsp;", "ok\n\na/b &nbsp;"},
		{"one\ntwo\x1b[1A\rONE", "ONE\ntwo", "ONE\ntwo"},
		{"\x1b[1;31m<\x1b[0m", `<span class="term-fg31 term-fg1">&lt;</span>`, "<"},
		{"\x1b[7ma\x1b[27mb", `<span class="term-bg47">a</span>b`, "ab"},
		{"\x1b[38;5;9mx", `<span class="term-fg31" style="">x</span>`, "x"},
		{"\x1b[38;2;255;0;0;48;2;0;0;255mx", `<span class="term-fgx term-bgx" style="--term-fg:#ff0000;--term-bg:#0000ff;">x</span>`, "x"},
		{"\x1b]8;;https://a.example\x1b\\text\x1b]8;;\x1b\\", "text", "text"},
		{"\r" + long, long, long},
		{"\r" + many + "end", many + "end", many + "end"},
	} {
		if markup, plain := Render(c.output); markup != c.markup || plain != c.plain {
			t.Errorf("%.60q gives %.200q and %.60q, want %.200q and %.60q", c.output, markup, plain, c.markup, c.plain)
		}
	}
}

// FuzzRender checks that output never becomes an element other than a span.
func FuzzRender(f *testing.F) {
	f.Add("\x1b[38;2;1;2;3;4;5m<i>\x1b]1338;url=a.png\a\x1b_bk;t=1\a\x1b[5D\b\r")
	f.Add("\x1b\x1b]\a]1339;url=a;content=b\a")
	f.Fuzz(func(t *testing.T, output string) {
		markup, _ := Render(output)
		if strings.Count(markup, "<") != 2*strings.Count(markup, "<span ") {
			t.Fatalf("%q gives %s", output, markup)
		}
	})
}
