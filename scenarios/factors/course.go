package factors

// courseFactors are about how the exchange goes: its form, what follows it, and how the reply is delivered.
func courseFactors(Setting) []Factor {
	return []Factor{
		{Name: "form", Values: []Value{{Name: "streamed", Says: "the reply is streamed", Written: true, Apply: func(d *Draft) { d.Streamed = true }}}},
	}
}
