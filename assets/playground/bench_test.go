package playground_test

import (
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/gridbook/algo"
	"example.com/gridbook/algo/problem"
)

// BenchmarkEdit times real clicks in Chromium, on the largest inputs: from the
// press of the button until the page has painted the new view. The target is 50 ms.
func BenchmarkEdit(b *testing.B) {
	// A snake has the deepest search and the most steps, and no cycle to end it early.
	// Cutting and mending its neck changes every dist.
	var snake problem.Dots
	for r := range 16 {
		wall := strings.Repeat("B", 15)
		snake.Board = append(snake.Board, []string{strings.Repeat("A", 16), wall + "A", strings.Repeat("A", 16), "A" + wall}[r%4])
	}
	full := algo.ShapeOf(strings.Repeat("######/", 6))
	largest := algo.L{Width: 500, Height: 500, NotchWidth: 250, NotchHeight: 250}
	page := browse(b, course(b))
	for _, c := range []struct {
		problem string
		input   problem.Input
		spot    int
	}{
		{"melon", problem.Melon{K: 20, Walk: largest.Walk()}, 1},
		{"zorder", problem.ZOrder{N: 32}, 0},
		{"dots", snake, 1},
		{"cube", problem.Cube{Boards: slices.Repeat([]algo.Shape{full}, 30)}, 35},
	} {
		b.Run(c.problem, func(b *testing.B) {
			page.TB = b
			page.open(c.problem + ".html#play?input=" + url.QueryEscape(c.input.String()))
			page.eval(`addEventListener("pointerdown", ({timeStamp}) => {
				window.took = new Promise((done) => new MutationObserver((_, observer) => {
					observer.disconnect();
					requestAnimationFrame(() => setTimeout(() => done(performance.now() - timeStamp)));
				}).observe($(".gb-play-say"), {childList: true}));
			}, true)`)
			var times []float64
			for b.Loop() {
				if c.problem == "dots" {
					page.click([]string{"B", "A"}[len(times)%2])
				}
				page.want(`new Promise((painted) => requestAnimationFrame(() => setTimeout(painted, 20, true)))`, true)
				before := page.eval(`$("textarea").value`)
				page.clickAt(page.at(`$$(".gb-play-spots button")[`+strconv.Itoa(c.spot)+"]", 0.4+0.1*float64(len(times)%3), 0.5))
				times = append(times, must(strconv.ParseFloat(page.eval("took"), 64)))
				page.want(`$("textarea").value === `+strconv.Quote(before), false)
			}
			slices.Sort(times)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(times[len(times)/2], "median-ms/edit")
			b.ReportMetric(times[len(times)-1], "worst-ms/edit")
		})
	}
}
