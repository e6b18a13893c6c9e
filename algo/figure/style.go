package figure

import "fmt"

// A colour has a value for light pages and one for dark. The zero colour is none.
type colour string

const (
	paper colour = "#ffffff #16181d"
	ink   colour = "#1d2129 #e8eaee"
	muted colour = "#525b68 #b4bcc8"
	rule  colour = "#b9c0ca #4d5563"
	panel colour = "#eef0f3 #272b33"

	blue   colour = "#1456c4 #85bdff"
	orange colour = "#a84700 #ffa657"
	green  colour = "#146c3e #5fd08a"
	red    colour = "#b52333 #ff8591"

	paleBlue   colour = "#dceafe #1c3354"
	paleOrange colour = "#ffe6cf #4d3117"
	paleGreen  colour = "#d8f1e0 #193c2a"
	paleRed    colour = "#fddde0 #52222a"
)

// tint returns the i-th of the colours that mean nothing but "alike".
func tint(i int) colour {
	tints := [...]colour{
		"#fbedb7 #524718", "#e3d9fa #41356b", "#c6ecec #1a4a4d",
		"#f8d9ec #5a2b49", "#e0ebc2 #384720", "#e2e0dc #44423e",
	}
	return tints[i%len(tints)]
}

func (c colour) value(dark bool) string {
	switch {
	case c == "":
		return "none"
	case dark:
		return string(c[8:])
	}
	return string(c[:7])
}

// A style is a pen or a font.
type style interface {
	css() string // all but the colours
	colours() (fill, stroke colour)
}

// A pen draws shapes.
type pen struct {
	fill, stroke colour
	width        float64 // of the stroke; 1 if zero
	dashed       bool
	sheer        bool // lets what is behind show through
}

func (p pen) colours() (fill, stroke colour) { return p.fill, p.stroke }

func (p pen) css() string {
	css := ""
	if p.width != 0 {
		css += "stroke-width:" + num(p.width) + ";"
	}
	if p.dashed {
		css += fmt.Sprintf("stroke-dasharray:%s %s;", num(2+p.width), num(3+1.5*p.width))
	}
	if p.sheer {
		css += "fill-opacity:.6;"
	}
	return css
}

// A font draws text, centred on its point unless it has an anchor.
type font struct {
	size   float64 // 14 if zero
	colour colour  // ink if none
	bold   bool
	anchor string // "start" or "end"
}

func (f font) colours() (fill, stroke colour) {
	if f.colour == "" {
		return ink, ""
	}
	return f.colour, ""
}

func (f font) height() float64 {
	if f.size == 0 {
		return 14
	}
	return f.size
}

func (f font) css() string {
	css := "font-size:" + num(f.height()) + "px;"
	if f.bold {
		css += "font-weight:700;"
	}
	if f.anchor != "" {
		css += "text-anchor:" + f.anchor + ";"
	}
	return css
}
