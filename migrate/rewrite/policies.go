package rewrite

import (
	"syclify/migrate/engine"
	"syclify/migrate/index"
)

func init() {
	// Within a kernel, Thrust runs an algorithm in the calling thread whatever its policy, and SYCL could not launch one.
	engine.Rewrite("device-policy", func(c *engine.Context, ref index.Ref) {
		if r := c.DeviceRoutine(ref.Name.First); r != nil && r.Function != nil && !r.Space.Has(index.Host) {
			c.Replace(ref.Name, "syclify::algorithms::seq")
			return
		}
		c.Map(ref)
	})
}
