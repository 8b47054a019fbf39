//go:build !windows && !darwin && !js

package lang

func preferred() []string { return fromEnvironment() }
