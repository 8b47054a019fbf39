//go:build !linux && !js

package sound

// hushDrivers has nothing to do where the drivers fail quietly.
func hushDrivers() {}
