package rewrite

import (
	"syclify/migrate/engine"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

var heldPolicy = finding.Define(finding.Kind{
	ID: "held-device-policy", Severity: finding.Blocker, Title: "code for host and device keeps a device policy",
	Meaning: "Thrust's device policy launches a kernel on the host, and stays in the calling thread within a kernel. " +
		"Code that runs in both places is given each meaning only where the policy is a call's first argument.",
	Fix: "Write the policy in each call, or use `thrust::seq`.",
})

func init() {
	// Within a kernel, Thrust runs an algorithm in the calling thread whatever its policy, and SYCL could not launch one.
	engine.Rewrite("device-policy", func(c *engine.Context, ref index.Ref) {
		r := c.DeviceRoutine(ref.Name.First)
		if r != nil && isOnlyForDevice(r) {
			c.Replace(ref.Name, "syclify::algorithms::seq")
			return
		}
		c.Map(ref)
		marked := c.Text(ref.Name.First-1) == engine.Poison // by an earlier migration, which left no kernel to see
		if marked || r != nil && !choosePolicyByCaller(c, ref.Name.First) && isCalledByDeviceCode(r, map[*index.Routine]bool{}) {
			c.Block(heldPolicy, ref.Name, engine.Problem{Message: "a kernel runs this code, and cannot launch another"})
		}
	})
}

// choosePolicyByCaller rewrites the call whose first argument begins at policy, and reports whether there is one.
func choosePolicyByCaller(c *engine.Context, policy syntax.Pos) bool {
	open := policy - 1
	arguments, isCall := c.Arguments(open)
	callee := calledName(c.Unit, open)
	if !isCall || len(arguments) < 2 || callee == syntax.NoPos {
		return false
	}
	end := c.Skip(open)
	c.Replace(syntax.Range{First: callee, End: end}, "syclify::algorithms::where_called(", arguments[0], ", [&](auto syclify_policy) { return ",
		syntax.Range{First: callee, End: policy}, "syclify_policy", syntax.Range{First: arguments[0].End, End: end}, "; })")
	return true
}

// calledName returns where the qualified name before a call's bracket begins, or NoPos for a member, a macro or no name.
func calledName(u *index.Unit, open syntax.Pos) syntax.Pos {
	p := open - 1
	if u.Text(p) == ">" {
		p = u.SkipAnglesBack(p) - 1
	}
	if !u.Sym(p).IsName() || u.Tokens[p].Is(syntax.Declares) || u.In.HasMacro(u.Text(p)) {
		return syntax.NoPos
	}
	for u.Sym(p-1) == syntax.Scoped {
		if p--; u.Sym(p - 1).IsName() {
			p--
		}
	}
	if u.Sym(p-1) == syntax.Dot || u.Sym(p-1) == syntax.Arrow {
		return syntax.NoPos
	}
	return p
}

// isCalledByDeviceCode reports whether a kernel, or a function that is only for the device, reaches r.
func isCalledByDeviceCode(r *index.Routine, seen map[*index.Routine]bool) bool {
	seen[r] = true
	for _, caller := range r.Callers {
		if isOnlyForDevice(caller) || !seen[caller] && isCalledByDeviceCode(caller, seen) {
			return true
		}
	}
	return false
}

func isOnlyForDevice(r *index.Routine) bool {
	return r.Function != nil && r.Space.OnDevice() && !r.Space.Has(index.Host)
}
