package hint

import (
	"regexp"
	"slices"
	"strings"
)

func forRun(r Report) (hints []Hint) {
	if find(`\[\d+/\d+\]0x[0-9a-f]+`, r.Printed) != nil {
		hints = append(hints, Hint{say.T("The built-in print shows only where a slice is: use fmt.Println to see its items."), -1, 0})
	}
	if !r.Failed {
		return hints
	}
	hints = append(hints, Hint{first(panics(), r.Panic), -1, 0})
	if len(r.Replaced) > 0 {
		hints = append(hints, Hint{declaredTwice(r.Replaced[0]), -1, 0})
	}
	lines := withoutWords(r.Cells[len(r.Cells)-1].Source)
	for i := range lines {
		hints = append(hints, Hint{slip(lines[:i], lines[i:]), -1, i + 1})
		if find(negativePanic, r.Panic) != nil && find(`\[\(\w+ ?- ?\w+\) ?% ?[\w()]+\]`, lines[i]) != nil {
			hints = append(hints, Hint{say.T("In Go, the remainder of a negative number is negative: write (i - 1 + n) % n."), -1, i + 1})
		}
	}
	return hints
}

const negativePanic = `index out of range \[-`

func panics() []rule {
	return []rule{
		{negativePanic, negativeIndex()},
		{`index out of range`, say.T("An index must be at least 0, and less than the length.")},
		{`slice bounds out of range`, say.T("In s[i:j], i must be at least 0, and j between i and the length: Go does not cut them to fit.")},
		{`assignment to entry in nil map`, say.T("A map must be made before it is filled, as in seen := map[int]bool{}.")},
		{`nil pointer dereference`, say.T("A pointer or a function here is still nil.")},
		{`divide by zero`, byZero()},
		{`negative shift amount`, say.T("The n of 1 << n must not be negative.")},
		{`makeslice: |negative Repeat count`, say.T("A length here is negative, or far too large.")},
		{`slices\.\w+: empty list`, say.T("An empty slice has no largest or smallest item, so test its length first.")},
		{`interface conversion`, say.T("The value is not of the type that x.(T) asks for.")},
		{`unhashable type|uncomparable type`, badKey()},
		{`stack overflow`, say.T("A function calls itself without end: it needs a case that returns at once.")},
		{`all goroutines are asleep`, say.T("The program waits for something that nothing will ever send.")},
	}
}

// slip returns the sentence for what compiles on the first of the lines, but means something else in Python.
func slip(above, lines []string) Sentence {
	line := lines[0]
	if m := find(`\bfor (`+identifier+`) := range ([^{]*)\{(.*)`, line); m != nil && takenForItem(m[1], m[2], m[3], above, lines) {
		return rangeGivesIndexes(m[1])
	}
	if m := find(`\bfor (`+identifier+`) := range \[\]`, line); m != nil { // a list that is written out for its items
		return rangeGivesIndexes(m[1])
	}
	if m := find(`^func (`+identifier+`)\(`, line); m != nil && m[1] != "init" &&
		slices.ContainsFunc(lines[1:], func(below string) bool { return strings.HasPrefix(below, m[0]) }) {
		return say.T("This cell declares {name} twice, and only the last one counts.", "name", m[1])
	}
	return first([]rule{
		{floorDivision, divides()},
		{`\b([2-9]|10) ?\^ ?[\w(]|[\w)\]] ?\^ ?[23]\b`, say.T("In Go, ^ is exclusive or, and not a power: multiply in a loop, or write 1 << n for a power of two.")},
	}, line)
}

// takenForItem reports whether a loop's body uses its one variable as an item, and never as an index.
func takenForItem(name, over, rest string, above, lines []string) bool {
	if find(`^(len\(|\d)|[-+*<]`, over) != nil {
		return false
	}
	body := rest
	for _, line := range lines[1:] {
		if strings.Count(body, "}") > strings.Count(body, "{") {
			break
		}
		body += "\n" + line
	}
	word := `\b` + name + `\b`
	if find(word+` ?[=!<>]=? ?'|' ?[=!]= ?`+word+`|`+word+` ?- ?'|switch `+name+` \{\s*case '`, body) != nil {
		return true
	}
	if over = strings.TrimSpace(over); len(name) > 1 && over == name+"s" { // as in length and lengths
		return find(word, body) != nil && find(regexp.QuoteMeta(over+"[")+word, body) == nil
	}
	// The name is the start of a slice's that the body never reads, and is added up.
	isSlice := find(`(?m)^func .*\b`+regexp.QuoteMeta(over)+`(, \w+)* \[\]int\b`, strings.Join(above, "\n")) != nil
	return isSlice && strings.HasPrefix(over, name) && !strings.Contains(body, over) && find(`[-+]= [^\[\n]*`+word, body) != nil
}

// floorDivision matches code that is followed by a comment such as // 2.
const floorDivision = `[\w)\]] ?//`

func divides() Sentence {
	return say.T("In Go, // begins a comment. To divide whole numbers, write a single /.")
}

func rangeGivesIndexes(name string) Sentence {
	return say.T("With one variable, range gives a slice’s indexes. For its items, write for _, {name} := range.", "name", name)
}

func negativeIndex() Sentence {
	return say.T("An index cannot be negative in Go: the last item of xs is xs[len(xs)-1].")
}

func byZero() Sentence { return say.T("A number is divided by zero here, with / or %.") }

func badKey() Sentence {
	return say.T("A slice cannot be the key of a map: use a string, a struct or an array such as [2]int.")
}
