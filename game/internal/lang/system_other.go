//go:build !windows && !darwin

package lang

func preferred() []string { return fromEnvironment() }
