package script

import (
	"fmt"

	"syclify/migrate/finding"
)

var pastLimit = finding.Define(finding.Kind{
	ID: "build-script-limit", Severity: finding.Blocker, Title: "a build script's variables grow past a limit",
	Meaning: "The variables multiply each other far more than in real scripts. Not all that they stand for was followed, so the script may be only partly migrated.",
	Fix:     "Simplify the variables, or check the migrated script by hand.",
})

// MostWords bounds what a variable stands for, since it can double at every line.
const MostWords = 1 << 16

const leastSteps, stepsPerByte = 10_000_000, 100

// Budget bounds the work of expanding a script's variables.
type Budget struct {
	spent, allowed int
	// passed names the first limit that was passed.
	passed string
}

// Allow adds to the budget what a script of some size may need.
func (b *Budget) Allow(text string) { b.allowed += stepsPerByte * len(text) }

// Pass records that a limit has kept something from being expanded.
func (b *Budget) Pass(limit int, unit string) {
	if b.passed == "" {
		b.passed = fmt.Sprint(limit, " ", unit)
	}
}

// Spend counts some steps, and reports whether the work may go on.
func (b *Budget) Spend(steps int) bool {
	mostSteps := leastSteps + b.allowed
	if b.spent += steps; b.spent > mostSteps {
		b.Pass(mostSteps, "steps")
	}
	return b.spent <= mostSteps
}

// Take counts the making of some words, and returns those that are within the limits.
func (b *Budget) Take(words []string) []string {
	const bytesPerStep = 16
	if len(words) > MostWords {
		b.Pass(MostWords, "words in a value")
		return nil
	}
	bytes := 0
	for _, word := range words {
		bytes += len(word)
	}
	if !b.Spend(1 + len(words) + bytes/bytesPerStep) {
		return nil
	}
	return words
}

// Findings reports a limit that the script at a path has passed.
func (b *Budget) Findings(path string) []finding.Finding {
	if b.passed == "" {
		return nil
	}
	message := "expanding the script's variables passes the limit of " + b.passed
	return []finding.Finding{{Kind: pastLimit, Severity: pastLimit.Severity, Path: path, Message: message, Fix: pastLimit.Fix}}
}
