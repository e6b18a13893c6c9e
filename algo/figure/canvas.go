package figure

import (
	"fmt"
	"html"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// An xy is a point of a picture, in pixels, with y growing downwards.
type xy struct{ x, y float64 }

func (p xy) plus(x, y float64) xy { return xy{p.x + x, p.y + y} }

// toward returns the point a fraction t of the way from p to q.
func (p xy) toward(q xy, t float64) xy { return xy{p.x + (q.x-p.x)*t, p.y + (q.y-p.y)*t} }

// step returns the point d pixels from p in the direction of q.
func (p xy) step(q xy, d float64) xy { return p.toward(q, d/math.Hypot(q.x-p.x, q.y-p.y)) }

// num writes a length to a tenth of a pixel. The nudge keeps exact halves from
// rounding differently on processors that fuse a multiply with an add.
func num(v float64) string {
	return string(appendNum(nil, v))
}

func appendNum(text []byte, v float64) []byte {
	tenths := int64(math.Floor(v*10 + 0.500001))
	if tenths < 0 {
		text, tenths = append(text, '-'), -tenths
	}
	if text = strconv.AppendInt(text, tenths/10, 10); tenths%10 != 0 {
		text = append(text, '.', byte('0'+tenths%10))
	}
	return text
}

// A canvas collects the elements of one SVG picture.
type canvas struct {
	w, h   float64
	body   []byte
	styles []style
	spots  []Spot
}

func newCanvas(w, h float64) *canvas { return &canvas{w: w, h: h} }

func (c *canvas) class(s style) int {
	i := slices.Index(c.styles, s)
	if i < 0 {
		i, c.styles = len(c.styles), append(c.styles, s)
	}
	return i
}

// write adds markup, with a number for each % in it. A playground redraws on
// every edit, and fmt would take most of that time.
func (c *canvas) write(markup string, numbers ...float64) {
	for _, v := range numbers {
		before, after, _ := strings.Cut(markup, "%")
		c.body, markup = appendNum(append(c.body, before...), v), after
	}
	c.body = append(c.body, markup...)
}

func (c *canvas) rect(at xy, w, h, radius float64, p pen) {
	c.write("<rect class='s%' x='%' y='%' width='%' height='%'", float64(c.class(p)), at.x, at.y, w, h)
	if radius > 0 {
		c.write(" rx='%'", radius)
	}
	c.write("/>")
}

func (c *canvas) circle(at xy, radius float64, p pen) {
	c.write("<circle class='s%' cx='%' cy='%' r='%'/>", float64(c.class(p)), at.x, at.y, radius)
}

func (c *canvas) line(p pen, points ...xy) { c.path(p, points, "") }

func (c *canvas) polygon(p pen, points ...xy) { c.path(p, points, "z") }

func (c *canvas) path(p pen, points []xy, end string) {
	c.write("<path class='s%' d='", float64(c.class(p)))
	point := "M% %"
	for _, at := range points {
		c.write(point, at.x, at.y)
		point = " % %"
	}
	c.write(end + "'/>")
}

// head draws an arrowhead with its point at tip, pointing away from tail.
func (c *canvas) head(tail, tip xy, size float64, fill colour) {
	base := tip.step(tail, size)
	dx, dy := (tip.y-base.y)*0.55, (base.x-tip.x)*0.55
	c.polygon(pen{fill: fill}, tip, base.plus(dx, dy), base.plus(-dx, -dy))
}

func (c *canvas) arrow(tail, tip xy, p pen) {
	size := 4.5 + 1.5*max(p.width, 1)
	c.line(p, tail, tip.step(tail, size))
	c.head(tail, tip, size, p.stroke)
}

func (c *canvas) text(at xy, f font, text any) {
	c.write("<text class='s%' x='%' y='%'>", float64(c.class(f)), at.x, at.y+0.35*f.height())
	c.write(html.EscapeString(fmt.Sprint(text)))
	c.write("</text>")
}

// finish sets the title, if any, under the drawing and closes the picture.
func (c *canvas) finish(title, alt string) Picture {
	if title != "" {
		for _, line := range wrap(title, int(c.w/7.2)) {
			c.text(xy{c.w / 2, c.h + 7}, font{size: 13.5}, line)
			c.h += 18
		}
		c.h += 6
		alt = strings.TrimSuffix(strings.ReplaceAll(title, "\n", ", "), ".") + ". " + alt
	}
	background := c.class(pen{fill: paper})
	var light, dark strings.Builder
	for i, s := range c.styles {
		fill, stroke := s.colours()
		fmt.Fprintf(&light, ".s%d{%sfill:%s;stroke:%s}", i, s.css(), fill.value(false), stroke.value(false))
		fmt.Fprintf(&dark, ".s%d{fill:%s;stroke:%s}", i, fill.value(true), stroke.value(true))
	}
	w, h := int(math.Ceil(c.w-0.001)), int(math.Ceil(c.h-0.001))
	svg := fmt.Sprintf("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %[1]d %[2]d' width='%[1]d' height='%[2]d'"+
		" font-family='system-ui,sans-serif' text-anchor='middle' stroke-linejoin='round' stroke-linecap='round'>"+
		"<style>%s@media(prefers-color-scheme:dark){%s}</style>"+
		"<rect class='s%d' width='%[1]d' height='%[2]d' rx='6'/>%[6]s</svg>",
		w, h, &light, &dark, background, c.body)
	return Picture{SVG: svg, Alt: alt, Width: w, Height: h, Spots: c.spots}
}

// wrap breaks text at its newlines, and between words to fit the given width.
func wrap(text string, width int) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		line := ""
		for word := range strings.FieldsSeq(paragraph) {
			if line != "" && utf8.RuneCountInString(line+word) >= width {
				lines, line = append(lines, line), ""
			}
			line = strings.TrimSpace(line + " " + word)
		}
		lines = append(lines, line)
	}
	return lines
}
