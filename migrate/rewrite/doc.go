// Package rewrite holds the changes that a rule's record cannot state, a file for
// each construct. Each file registers itself with package engine.
package rewrite
