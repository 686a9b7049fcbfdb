// Package compat holds the source of the header-only helper library.
package compat

import "embed"

// Headers holds the library under syclify/.
//
//go:embed syclify
var Headers embed.FS
