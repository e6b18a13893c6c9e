package playground_test

import (
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/gridbook/algo"
	"example.com/gridbook/algo/problem"
	"example.com/gridbook/course/input"
)

// BenchmarkEdit times real clicks in Chromium, on the largest inputs: from the
// press of the button until the page holds the new view, laid out (the answer,
// whose target is 50 ms), and until the frame that shows it has been painted.
func BenchmarkEdit(b *testing.B) {
	// A snake has the deepest search and the most steps, and no cycle to end it early.
	// Cutting its neck changes every dist.
	var snake problem.Dots
	for r := range 13 {
		wall := strings.Repeat("B", 12)
		snake.Board = append(snake.Board, []string{strings.Repeat("A", 13), wall + "A", strings.Repeat("A", 13), "A" + wall}[r%4])
	}
	full := algo.ShapeOf(strings.Repeat("######/", 6))
	largest := algo.L{Width: 500, Height: 500, NotchWidth: 250, NotchHeight: 250}
	table := func(n int, entry func(i int) int) string {
		rows := input.Several(n, func() []int { return make([]int, n) })
		for i := range n * n {
			rows[i/n][i%n] = entry(i)
		}
		return input.Lines(rows)
	}
	ones := table(20, func(int) int { return 1 })
	sudoku := input.Lines(algo.Digits("009035000 304070000 000000100 100500074 060807090 890004002 002000000 000040906 000280700"))
	page := browse(b, allPages(b))
	for _, c := range []struct {
		problem, input, settings string
		spot                     int
	}{
		{"melon", problem.Melon{K: 20, Walk: largest.Walk()}.String(), "", 1},
		{"zorder", problem.ZOrder{N: 32}.String(), "", 0},
		{"dots", snake.String(), "&paint=1", 1},
		{"cube", problem.Cube{Boards: slices.Repeat([]algo.Shape{full}, 12)}.String(), "", 35},
		{"sums", "12 1\n" + table(12, func(i int) int { return 1000 - i }) + "1 1 12 12\n", "", 143},
		{"times", "12\n1\n", "", 143},
		{"columns", "9\n" + table(9, func(i int) int { return i }), "", 0},
		{"tomatoes", "20 20\n" + table(20, func(int) int { return 0 }), "", 0},
		{"square", "20 20\n" + strings.ReplaceAll(ones, " ", ""), "", 0},
		{"square", "20 20\n" + strings.ReplaceAll(ones, " ", ""), "&order=1", 0},
		{"cave", "20\n" + table(20, func(i int) int { return i * i % 7 }) + "0\n", "", 0},
		{"bridges", "10 10\n" + table(10, func(i int) int { return 1 - min(1, i/10%3+i%10%3) }), "", 1},
		// A sudoku's time follows its search. Less one of these clues, it takes 3,339 steps, 9,025, and more than are shown.
		{"sudoku", sudoku, "&paint=0", 78}, {"sudoku", sudoku, "&paint=0", 71}, {"sudoku", sudoku, "&paint=0", 2},
	} {
		b.Run(c.problem+c.settings, func(b *testing.B) {
			page.TB = b
			page.open(c.problem + ".html#play?input=" + url.QueryEscape(c.input) + c.settings)
			page.eval(`addEventListener("pointerdown", ({timeStamp}) => {
				window.took = new Promise((done) => new MutationObserver((_, observer) => {
					observer.disconnect();
					document.body.offsetHeight;
					const answer = performance.now() - timeStamp;
					requestAnimationFrame(() => setTimeout(() => done([answer, performance.now() - timeStamp])));
				}).observe($(".gb-play-say").closest(".gb-play"), {childList: true, subtree: true}));
			}, true)`)
			var answers, paints []float64
			for b.Loop() {
				page.want(`new Promise((painted) => requestAnimationFrame(() => setTimeout(painted, 20, true)))`, true)
				before := page.eval(`$("textarea").value`)
				page.clickAt(page.at(`$$(".gb-play-spots button")[`+strconv.Itoa(c.spot)+"]", 0.4, 0.5))
				took := must(evaluate[[]float64](page, "took"))
				answers, paints = append(answers, took[0]), append(paints, took[1])
				page.want(`$("textarea").value === `+strconv.Quote(before), false)
				page.click("Undo")
				page.want(`$("textarea").value`, before)
			}
			slices.Sort(answers)
			slices.Sort(paints)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(answers[len(answers)/2], "median-ms/answer")
			b.ReportMetric(answers[len(answers)-1], "worst-ms/answer")
			b.ReportMetric(paints[len(paints)/2], "median-ms/paint")
		})
	}
}
