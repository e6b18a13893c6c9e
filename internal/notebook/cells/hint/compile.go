package hint

import (
	"regexp"
	"slices"
	"strings"
)

func forError(r Report, e Error) Sentence {
	cells := r.Cells
	source := ""
	if at := slices.IndexFunc(cells, func(c Cell) bool { return c.Number == e.Cell }); at >= 0 {
		source = cells[at].Source
	}
	lines := withoutWords(source)
	lines = lines[:max(0, min(e.Line, len(lines)))] // down to the error's
	line := ""
	if len(lines) > 0 {
		line = lines[len(lines)-1]
	}
	syntax := strings.HasPrefix(e.Message, "syntax error")
	for _, try := range []func() Sentence{
		func() Sentence { return first(characters(), e.Message) },
		func() Sentence { return clash(r.Replaced, e, line) },
		func() Sentence { return foreign(find(`^undefined: (\w+)$`, e.Message)) },
		func() Sentence { return misspelt(cells, e) },
		func() Sentence { return undeclared(lines, e.Message) },
		func() Sentence { return indexForItem(lines, e.Message) },
		func() Sentence {
			if syntax {
				return unparsed(line)
			}
			if find(`\.pop undefined \(type \[\]`, e.Message) != nil && find(`\.pop\(0\)`, line) != nil {
				return firstOff()
			}
			if m := find(`declared and not used: (\w+)`, e.Message); m != nil && find(`(?m)^[^/]*[^:]= .*[\w)\]] ?// ?`+m[1]+`\s*$`, source) != nil {
				return divides()
			}
			if find(`is not used$`, e.Message) != nil && find(floorDivision, line) != nil {
				return divides()
			}
			return Sentence{}
		},
	} {
		if s := try(); s.Text != "" {
			return s
		}
	}
	return first(messages(), e.Message)
}

func firstOff() Sentence {
	return say.T("To take the first item off a slice, read xs[0], then write xs = xs[1:].")
}

func instead(wrong, right string) Sentence {
	return say.T("Go writes {right}, and not {wrong}.", "wrong", wrong, "right", right)
}

// foreign translates another language's word, which is the first group of a match.
func foreign(match []string) Sentence {
	words := map[string]string{
		"True": "true", "False": "false", "None": "nil", "null": "nil", "NULL": "nil", "nullptr": "nil",
		"and": "&&", "or": "||", "not": "!", "elif": "else if", "def": "func", "function": "func", "fn": "func", "let": "var",
		"double": "float64", "float": "float64", "long": "int64", "char": "byte", "boolean": "bool", "String": "string", "str": "string",
		"printf": "fmt.Printf", "Println": "fmt.Println", "sorted": "slices.Sort(xs)",
	}
	if match == nil || words[match[1]] == "" {
		return Sentence{}
	}
	return instead(match[1], words[match[1]])
}

// clash notices an error about a name which a later cell has taken over.
func clash(replaced []string, e Error, line string) Sentence {
	for _, name := range compiled(identifier).FindAllString(e.Message+" "+line, -1) {
		if slices.Contains(replaced, name) && find(`^(syntax|undefined: |declared and not)`, e.Message) == nil {
			return declaredTwice(name)
		}
	}
	return Sentence{}
}

func declaredTwice(name string) Sentence {
	return say.T("Two cells declare {name}, and the later one replaces the other. Give one of them another name.", "name", name)
}

// undeclared notices an undefined name that the cell checks, or that stands for the function which it is in.
func undeclared(lines []string, message string) Sentence {
	m := find(`^undefined: (`+identifier+`)$`, message)
	switch {
	case m == nil || len(lines) == 0:
	case find(`lesson\.Check\(.*, *`+m[1]+`\)`, lines[len(lines)-1]) != nil:
		return say.T("This cell checks {name}, but has no function of that name. Mend the name, or move the function here.", "name", m[1])
	case find(`(?m)(^|\W)`+m[1]+` :?= func\(`, strings.Join(lines, "\n")) != nil && find(`(^|\W)`+m[1]+`\(`, lines[len(lines)-1]) != nil:
		return say.T("A function in a variable can call itself only if that is declared first: write var {name} func(…) with its type, and then {name} = func(…).", "name", m[1])
	}
	return Sentence{}
}

// misspelt finds the name that an undefined one differs from only by capitals and underscores.
func misspelt(cells []Cell, e Error) Sentence {
	m := find(`^undefined: (`+identifier+`)$`, e.Message)
	if m == nil {
		return Sentence{}
	}
	plain := func(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }
	declared := regexp.MustCompile(`(?m)(?:\b(?:func|var|const|type) (` + identifier + `)|(` + identifier + `) :=)`)
	for _, c := range slices.Backward(cells) {
		for _, d := range declared.FindAllStringSubmatch(strings.Join(withoutWords(c.Source), "\n"), -1) {
			if name := d[1] + d[2]; name != m[1] && plain(name) == plain(m[1]) && (d[1] != "" || c.Number == e.Cell) {
				return say.T("There is no {wrong}, but there is {right}. The two must be spelt alike, capitals too.", "wrong", m[1], "right", name)
			}
		}
	}
	return Sentence{}
}

// indexForItem notices that the int of a message is the one variable of a range.
func indexForItem(lines []string, message string) Sentence {
	m := find(`(\w+) \(variable of type int\)|^(\w+)\.\w+ undefined \(type int |^invalid operation: (\w+) [=!]= .*mismatched types int and (?:untyped )?string`, message)
	if m == nil || find(`\bas (u?int|float)`, message) != nil {
		return Sentence{}
	}
	name := m[1] + m[2] + m[3]
	for _, line := range slices.Backward(lines) {
		if find(`\b`+name+` :=`, line) != nil {
			if find(`\bfor \w+ := range `, line) != nil && find(`range (len\(|\d)`, line) == nil {
				return rangeGivesIndexes(name)
			}
			break
		}
	}
	return Sentence{}
}

// characters are the rules for a message that settles the matter, whatever else is on the line.
func characters() []rule {
	return []rule{
		{`this \{ is never closed`, say.T("The { on this line is never closed: a } is missing below it.")},
		{`this \} is one too many`, say.T("This } has no { of its own: remove it, or add the { that is missing above.")},
		{`curly quotation|character U\+201[89CD]`, say.T("Go needs straight quotation marks, and these are curly ones.")},
		{`character U\+(00A0|200[0-9A-F]|202F|2060|3000|FEFF)|byte order mark`, say.T("This line has an invisible character that is not a plain space, perhaps from pasting. Type its spaces again.")},
		{`character U\+0023`, say.T("A comment begins with // in Go.")},
		{`character U\+[0-9A-F]{4} '([^\x00-\x7f])'`, say.T("The character {character} is not part of Go. Type it again with the English keyboard, or delete it.", "character", "$1")},
		{`(?:undefined: |found |undefined \(.* method )(\S*[\x{3131}-\x{318E}]\S*|\w+\p{Hangul}+)`, say.T("There is a Hangul letter in {name}. Delete it, and switch the keyboard to English.", "name", "$1")},
	}
}

// unparsed looks at the code of a line that does not parse.
func unparsed(line string) Sentence {
	if s := foreign(find(`^[\s}]*(elif|def|function|fn|let)\s`, line)); s.Text != "" {
		return s
	}
	return first([]rule{
		{`^\s*(while\b|do\s*\{)`, say.T("Go has no while: write for with a condition, as in for n > 0 { … }.")},
		{`^\s+%%`, say.T("The %% must be at the very start of its line.")},
		{`#`, say.T("A comment begins with // in Go.")},
		{floorDivision, divides()},
		{`\bfor\b[^{]*\sin\s|\bfor\s*\(.*\s:\s`, say.T("Go loops over a slice with for i, x := range xs { … }, and counts with for i := range n { … }.")},
		{`\brange ?\([^()]*,`, say.T("Go’s range counts only from 0. To start elsewhere, write for i := a; i < b; i++ { … }.")},
		{`\bfor\s*\(.*;`, say.T("Go puts no brackets round the head of a loop: for i := 0; i < n; i++ { … }.")},
		{`\sin\s`, say.T("Go has no in: write slices.Contains(xs, x) for a slice, or _, found := m[key] for a map.")},
		{`\sand\s`, instead("and", "&&")},
		{`\sor\s`, instead("or", "||")},
		{`\snot\s`, instead("not", "!")},
		{`^\s*else\b`, say.T("An else must be on the same line as the } before it.")},
		{`^\s*\{\s*$|^\s*(if|for|func|switch)\b[^{]*$`, say.T("A body needs braces, and its { must be at the end of the line that begins it.")},
		{`\?.*:|\S\s+if\s[^{]*\selse\s`, say.T("Go has no ? : operator, so use if and else.")},
		{`^\s*(int|float64|double|long|string|bool)(\[\])*\s+\w+\s*[=;,\[(]`, say.T("Go puts the name before the type: var n int, or just n := 0.")},
		{`(^|[\s=(\[])(\+\+|--)\w|[=\[(].*\w(\+\+|--)\s*[\])]`, say.T("In Go, i++ is a statement of its own, and there is no ++i.")},
		{`(=|return)\s*\[([^\]]*,|[^\]]*\]\s*(\*\s|$))`, say.T("A slice is written with its type, as in []int{1, 2}, or made with make([]int, n).")},
		{`(^|=|[{(,]|return)\s*\([^()]*,[^()]*\)`, say.T("Go has no tuples. Keep two numbers in a struct, or in an array such as [2]int{a, b}, and return two without brackets.")},
		{`(=|return)\s*\{`, say.T("A map is written with its type, as in map[string]int{}.")},
	}, line)
}

// messages are the rules for what the parser or the compiler says.
func messages() []rule {
	const number = `(?:u?int|float|byte|rune)\d*`
	return []rule{
		{`^syntax.*expected declaration`, say.T("Statements belong inside a function, or below a line that has only %% on it.")},
		{`^syntax.*(found 'EOF'|not terminated)`, say.T("A bracket or a quotation mark is opened here or above, and never closed.")},
		{`^syntax.*expected '\(', found \w`, say.T("A named function cannot be inside another, or below %%: close the one before it, or move this one up.")},
		{`^syntax.*missing ',' before newline`, say.T("Either a closing bracket is missing here, or the list goes on and this line must end with a comma.")},
		{`^syntax.*illegal rune literal`, say.T("Single quotes hold one character, and a string needs double quotes.")},
		{`^syntax.*(found assignment|expected '==', found '=')|assignment.* (as|used as) value`, say.T("To compare, write == and not =.")},
		{`^syntax`, say.T("Go cannot read this line. Look for something missing or left over, here or at the end of the line above.")},

		{`^undefined: (\w+)\.(\w+) \(but have (\w+)\)`, instead("$1.$2", "$1.$3")},
		{`\.(\w+) undefined .*but does have (?:field|method) (\w+)`, instead(".$1", ".$2")},
		{`^name \w+ not exported by package|^undefined: \w+\.[a-z]`, say.T("A name from a package begins with a capital letter, as in fmt.Println.")},
		{`^undefined: abs$`, say.T("Go has no abs for integers, but max(x, -x) does the same.")},
		{`^undefined: sum$`, say.T("Go has no sum: add the items up in a loop.")},
		{`\.(length|size|len) undefined \(type (\[|string|map)`, say.T("The length of a slice, a string or a map is len(x).")},
		{`\.(append|push|push_back|add) undefined \(type \[\]|^append\(.* is not used`, say.T("To add to a slice, write xs = append(xs, x).")},
		{`\.(popleft|pop_front|poll|shift) undefined \(type \[\]`, firstOff()},
		{`\.pop\w* undefined \(type \[\]`, say.T("To take the last item off a slice, read xs[len(xs)-1], then write xs = xs[:len(xs)-1].")},
		{`\.(\w+) undefined \(type (\S+)`, say.T("The type {type} has no field or method called {name}.", "name", "$1", "type", "$2")},
		{`^undefined: (\w+)\.(\w+)`, say.T("The package {package} has nothing called {name}.", "package", "$1", "name", "$2")},
		{`^undefined: `, say.T("Check the spelling of this name, and that it is declared before this place: a new variable needs := and not =.")},
		{`declared and not used: (\S+)`, say.T("Go refuses a variable that is never read: use {name}, remove it, or write _ in its place.", "name", "$1")},
		{`^missing return`, say.T("The function can reach its closing brace, so it needs a return there too.")},
		{`^no new variables|redeclared in this block|^non-name .* on left side of :=`, say.T("This variable exists already, so change it with = and not :=.")},
		{`^non-boolean condition|operator (!|&&|\|\|) not defined`, say.T("A condition must be true or false, so compare the value, as in n != 0.")},

		{`^invalid operation: .* [<>]=? .* [<>]=? .*mismatched types untyped bool`, say.T("Go does not chain comparisons: write a <= y && y < b.")},
		{`operator \+ not defined on .*\[\]`, say.T("To join two slices, call slices.Concat(a, b).")},
		{`^invalid operation: .* \* .*mismatched types (\[\]|(untyped )?string)`, say.T("To repeat something, call slices.Repeat(xs, n) or strings.Repeat(s, n).")},
		{`^invalid operation: .* \+=? .*mismatched types ((untyped )?string and (byte|rune)|(byte|rune) and (untyped )?string)`, say.T("One character of a string is a number in Go. To add it to a string, write string(s[i]).")},
		{`mismatched types (byte|rune) and (untyped )?string|mismatched types string and (untyped rune|byte|rune)`, say.T("One character of a string is compared with 'A' in single quotes, and a whole string with double quotes.")},
		{`must not be negative`, negativeIndex()},
		{`division by zero`, byZero()},
		{`invalid map key type`, badKey()},
		{`mismatched types ` + number + ` and ` + number + `\)|type ` + number + `\) as ` + number + ` value`, say.T("Go never converts numbers by itself: write int(x), float64(n) and so on.")},
		{`type int\) as (\w+\.[A-Z]\w*) value|mismatched types (?:int and (\w+\.[A-Z]\w*)|(\w+\.[A-Z]\w*) and int)\)`, say.T("An int is not of the type {type}. If that is a kind of number, convert it with {type}(n).", "type", "$1$2$3")},
		{`of u?int\d* type (\S+)\) as int value`, say.T("Go never converts numbers by itself: write int(x), float64(n) and so on.")},
		{`^cannot assign to .*neither addressable`, say.T("A string cannot be changed in place, so make a copy with []byte(s) and change that.")},
		{`^cannot assign to struct field .* in map`, say.T("A struct in a map cannot be changed in place: copy it out, change it, and put it back.")},
		{`cannot indirect`, say.T("Go has no ** operator: multiply, or write 1 << n for a power of two.")},
		{`slice can only be compared to nil`, say.T("To compare two slices, call slices.Equal(a, b).")},
		{`\[\]\S+\) as \S+ value in argument to append`, say.T("To append all the items of a slice, write append(xs, ys...).")},
		{`^invalid argument: .*cannot be ordered`, say.T("For the largest or smallest item of a slice, call slices.Max(xs) or slices.Min(xs).")},

		{`^cannot use .* as (.+) value in return statement`, say.T("The function’s first line says that it returns {type}, and this value is of another type.", "type", "$1")},
		{`^cannot use .* as (.+) value in argument to (\S+)`, say.T("The function {name} needs a value of the type {type} here.", "type", "$1", "name", "$2")},
		{`^cannot use .* as (.+) value`, say.T("A value of the type {type} is needed here, and this one is of another type.", "type", "$1")},
		{`^too many arguments (?:in call to|for) ([^\s(]+)`, say.T("This call gives {name} more arguments than it takes.", "name", "$1")},
		{`^not enough arguments (?:in call to|for) ([^\s(]+)`, say.T("This call gives {name} fewer arguments than it takes.", "name", "$1")},
		{`^(too many|not enough) return values`, say.T("A return must give as many values as the function’s first line lists after its parameters.")},
		{`^assignment mismatch|^multiple-value`, say.T("The number of values is not the number of places for them. Give each a variable, or _ if it is not wanted.")},
		{`\(no value\) used as value`, say.T("This function returns nothing, so call it on a line of its own.")},
		{`is not used$`, say.T("This value is computed and then thrown away: assign it, return it or print it.")},
		{`mismatched types (.+) and (.+)\)`, say.T("The two sides are of different types, {left} and {right}, so one must be converted.", "left", "$1", "right", "$2")},
		{`^invalid argument: index .* out of bounds`, say.T("An index must be at least 0, and less than the length.")},
		{`must be integer|truncated`, say.T("A whole number is needed here: convert it with int(x).")},
		{`cannot (index|range over|slice)|for built-in len`, say.T("This value is not a slice, a string or a map, so it has no items.")},
		{`permits only one iteration variable`, say.T("Counting takes one variable: for i := range n.")},
		{`cannot call`, say.T("This is not a function. Does a variable have the same name as one?")},
		{`^invalid array length|^array length|^\[.* \(type\) is not an expression`, say.T("A slice is written with its type, as in []int{1, 2}, or made with make([]int, n).")},
		{`overflows`, say.T("This number is too large for its type.")},
		{`is not in a loop`, say.T("A break or a continue belongs inside a loop of the same function.")},
		{`^invalid operation|^cannot convert`, say.T("This operation does not work on a value of this type.")},
	}
}
