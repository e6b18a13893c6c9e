package lesson

var (
	stepsTaken int
	stepBudget int // none if 0
)

// overBudget is what Step panics with.
type overBudget struct{}

// Step counts one step of work, for [Steps]. Under [Check], a task may allow
// only so many on one input.
func Step() {
	if stepsTaken++; stepBudget > 0 && stepsTaken > stepBudget {
		panic(overBudget{})
	}
}

// Steps runs work and returns how many times it called [Step].
func Steps(work func()) int {
	before := stepsTaken
	work()
	return stepsTaken - before
}
