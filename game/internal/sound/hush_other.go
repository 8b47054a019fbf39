//go:build !linux

package sound

// hushDriver has nothing to do where the drivers fail quietly.
func hushDriver() {}
