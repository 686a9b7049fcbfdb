package rewrite

import (
	"syclify/migrate/engine"
	"syclify/migrate/index"
)

func init() { engine.Rewrite(engine.VariableRewrite, func(*engine.Context, index.Ref) {}) }
