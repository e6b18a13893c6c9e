package mathml

import (
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"
)

var noise = regexp.MustCompile(` [a-z]+="[^"]*"|</?(math|mrow|mi|mn|mo|mspace)\b[^>]*>`)

// shape converts tex, and keeps only its text and the elements that arrange it.
func shape(t *testing.T, c *Converter, tex string) string {
	t.Helper()
	out, err := c.Convert(tex, false)
	if err != nil {
		t.Errorf("%s: %v", tex, err)
	}
	return strings.ReplaceAll(noise.ReplaceAllString(out, ""), "\u00a0", " ")
}

func TestConvert(t *testing.T) {
	for tex, want := range map[string]string{
		`x^23`:                        "<msup>x2</msup>3",
		`x^{23}_i`:                    "<msubsup>xi23</msubsup>",
		`\sideset{{a}}{_b}x`:          "a<msub>xb</msub>",
		`\frac12 3`:                   "<mfrac>12</mfrac>3",
		`a < b - c`:                   "a&lt;b−c",
		`[0, n)`:                      "[0,n)",
		`\text{<i> \& {x} &lt;}`:      "<mtext>&lt;i&gt; &amp; x &amp;lt;</mtext>",
		`\text{if $x$ is}`:            "<mtext>if </mtext>x<mtext> is</mtext>",
		`\operatorname{lcm}(a) % why`: "<mtext>lcm</mtext>(a)",
		`a \\ b`:                      "<mtable><mtr><mtd>a</mtd></mtr><mtr><mtd>b</mtd></mtr></mtable>",
		`\begin{equation}a\label{e}\end{equation}`: "a",
		`\begin{align*}a&=b\end{align*}`:           "<mtable><mtr><mtd>a</mtd><mtd>=b</mtd></mtr></mtable>",
		`\begin{eqnarray}a&=&b\end{eqnarray}`:      "<mtable><mtr><mtd>a</mtd><mtd>=</mtd><mtd>b</mtd></mtr></mtable>",
		`{a+b \over c+d} e`:                        "<mfrac>a+bc+d</mfrac>e",
		`\def\f#1{\alpha#1}\f x`:                   "αx",
		`\newcommand{\p}[2][n]{#1^#2}\p a\p[b]c`:   "<msup>na</msup><msup>bc</msup>",
	} {
		if got := shape(t, new(Converter), tex); got != want {
			t.Errorf("%s\n got %s\nwant %s", tex, got, want)
		}
	}
}

func TestSpacing(t *testing.T) {
	for tex, want := range map[string]string{
		`n \log n`:          `<mi>n</mi><mspace width="0.17em"></mspace><mi lspace="0.11111em">log</mi><mspace width="0.17em"></mspace><mi>n</mi>`,
		`\{x\}`:             `lspace="0" rspace="0" stretchy="false"`,
		`\left(x\right)`:    `fence="true" form="prefix" stretchy="true"`,
		`\lfloor x \rfloor`: `stretchy="false">⌊`,
	} {
		if got, err := new(Converter).Convert(tex, true); !strings.Contains(got, want) {
			t.Errorf("%s gives %s (%v)\nwithout %s", tex, got, err, want)
		}
	}
}

func TestMacrosLastForThePage(t *testing.T) {
	var c Converter
	if got := shape(t, &c, `\newcommand{\R}{r}\DeclareMathOperator{\tr}{tr}`) + shape(t, &c, `\tr\R`); got != "<mtext>tr</mtext>r" {
		t.Errorf("got %s", got)
	}
	if _, err := new(Converter).Convert(`\tr`, false); err == nil {
		t.Error("another page has the macro")
	}
}

func TestErrors(t *testing.T) {
	for tex, want := range map[string]string{
		`\nosuch x`:                   `\nosuch is unknown`,
		`\begin{nosuch}x\end{nosuch}`: `\nosuch is unknown`,
		`{x`:                          "do not match",
		`\frac{1}`:                    `\frac`,
		`\hat`:                        "malformed",
		`\boxed`:                      "lacks an argument",
		`\newcommand{x}`:              "malformed",
		`\def\a{\b}\def\b{\a}\a`:      "without end",
		`\def\a#1{\a{#1#1}}\a x`:      "without end",
	} {
		if _, err := new(Converter).Convert(tex, false); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %s", tex, err, want)
		}
	}
}

// FuzzConvert checks that whatever is converted is well-formed, and the same each time.
func FuzzConvert(f *testing.F) {
	f.Add(`\sum_{i=0}^n \frac{a_i}{2} \text{<b> "x"} \color{"<}y \sqrt[3]{x} \substack{a\\b} \not= \pmod 4`)
	f.Add(`\def\a#1{#1}\left\{\begin{array}{c|l}\a1&2\\[1em]\mathbb R\end{array}\right. \sideset{_a}{^b}\sum \ce{H2O}`)
	f.Fuzz(func(t *testing.T, tex string) {
		out, err := new(Converter).Convert(tex, true)
		if again, _ := new(Converter).Convert(tex, true); again != out {
			t.Fatalf("%q gives %s, then %s", tex, out, again)
		}
		printable := strings.Map(func(r rune) rune {
			if r < ' ' || r >= 0xfffd {
				return ' '
			}
			return r
		}, out)
		for d := xml.NewDecoder(strings.NewReader(printable)); err == nil; {
			if _, err = d.Token(); err != nil && !errors.Is(err, io.EOF) {
				t.Fatalf("%q gives %s: %v", tex, out, err)
			}
		}
	})
}
