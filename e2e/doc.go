// Package e2e holds the tests that compile and run migrated code. They need icpx
// on PATH, and the build tag `sycl`: `make test` provides both.
package e2e
