// Package probe counts the work of a learner's code. Calls of it are put into
// that code by internal/notebook/instrument, and nobody writes one by hand.
//
// No probe lets a value escape to the heap. That would change the capacity of
// a slice, and with it the answer of code in which two slices share an array.
package probe

import (
	"math"
	"math/bits"
	"reflect"
	"slices"
	"unsafe"
)

// lap is how many steps lie between two calls of [Alive].
const lap = 1 << 19

var (
	left    = math.MaxInt // of this lap
	counted int           // at the end of this lap
	limit   int
	refuses []string
	used    string
	marked  int
)

var (
	installed bool
	watched   []string
)

// Install is called by a program that has probes, with the functions whose use they report.
func Install(refusable ...string) { installed, watched = true, refusable }

// Installed reports whether the program has probes, and for all these functions.
func Installed(refused []string) bool {
	return installed && !slices.ContainsFunc(refused, func(name string) bool { return !slices.Contains(watched, name) })
}

// Alive is called now and then while steps are counted against a limit. Whoever
// keeps a clock starts it again, so that on a slow machine too the count decides.
var Alive = func() {}

// Start begins a count. The code panics once it has taken more than most steps,
// unless that is 0, or when it uses one of the refused functions.
func Start(most int, refused []string) {
	limit, refuses, used = most, refused, ""
	if left = math.MaxInt / 2; most > 0 {
		left = min(most, lap)
	}
	counted = left
}

// Stop ends a count, and names the refused function that was used, if any.
// Both hold even if the code has recovered from its panic.
func Stop() (steps int, refused string) {
	steps, refused = counted-left, used
	Start(0, nil)
	return steps, refused
}

// Tick counts one step. It returns 0, so that it can stand in a condition.
func Tick() int {
	if left--; left < 0 {
		endLap()
	}
	return 0
}

// Charge counts n steps, and returns n.
func Charge(n int) int {
	if left -= n; left < 0 {
		endLap()
	}
	return n
}

func endLap() {
	steps := counted - left
	if steps > limit {
		panic("over the limit of steps") // and again at the first step of a deferred function
	}
	left = min(limit-steps, lap)
	counted = steps + left
	Alive()
}

// Use is called before a statement that names a function which may be refused.
func Use(name string) {
	if slices.Contains(refuses, name) {
		used = name
		panic("the task refuses " + name)
	}
}

// Guard returns a function that does what fn does, after a call of [Use].
func Guard[F any](name string, fn F) F {
	v := reflect.ValueOf(fn)
	if v.Kind() != reflect.Func {
		return fn
	}
	return reflect.MakeFunc(v.Type(), func(args []reflect.Value) []reflect.Value {
		if Use(name); v.Type().IsVariadic() {
			return v.CallSlice(args)
		}
		return v.Call(args)
	}).Interface().(F)
}

func length[T any](p *T) int {
	switch v := reflect.ValueOf(p).Elem(); v.Kind() {
	case reflect.Slice, reflect.String, reflect.Map:
		return v.Len()
	}
	return 0
}

// Items charges a step for each item of a slice, a string or a map.
func Items[T any](v T) T {
	Charge(length(&v))
	return v
}

// Cells charges a step for each item of each row.
func Cells[Row any](rows []Row) []Row {
	for i := range rows {
		Charge(length(&rows[i]))
	}
	return rows
}

// Rounds charges what [Cells] does, once for each row.
func Rounds[Row any](rows []Row) []Row {
	for i := range rows {
		Charge(len(rows) * length(&rows[i]))
	}
	return rows
}

// Square charges n² steps, and returns n.
func Square(n int) int {
	Charge(n * n)
	return n
}

// After is [Items] for an argument of a call that has returned its result.
func After[R, T any](result R, v T) R {
	Charge(length(&v))
	return result
}

// Sorting charges what it takes to sort v: n log n.
func Sorting[T any](v T) T {
	n := length(&v)
	Charge(n * bits.Len(uint(n)))
	return v
}

// Mark notes the length of v, for the call of [Found] or [From] that follows.
func Mark[T any](v T) T {
	marked = length(&v)
	return v
}

// Found charges for a search of what was marked, which has ended at an index or with -1.
func Found(index int) int {
	if index < 0 {
		Charge(marked)
		return index
	}
	return Charge(index)
}

// From charges for moving the items of what was marked, from an index on.
func From(index int) int {
	Charge(max(0, marked-index))
	return index
}

// word is how many bytes are copied in one step.
const word = 8

// Joined charges for making v, if it is a string. The size is known to the
// compiler, so that adding up numbers costs nothing more.
func Joined[T any](v T) {
	if unsafe.Sizeof(v) == unsafe.Sizeof("") {
		joined(v)
	}
}

func joined[T any](v T) { Charge(length(&v) / word) }

// Copied charges for copying v, if it is large, as an array may be.
func Copied[T any](v T) {
	if unsafe.Sizeof(v) > 8*word {
		left -= int(unsafe.Sizeof(v) / word) // the next step sees to the limit
	}
}
