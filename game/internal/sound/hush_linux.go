package sound

import "github.com/ebitengine/purego"

// hushDrivers stops ALSA, and JACK behind it, from printing dozens of lines on
// a machine with no sound card. The libraries stay loaded, so the handlers are
// still in place when oto comes to use them.
func hushDrivers() {
	ignore := purego.NewCallback(func() {})
	setErrorHandler("libasound.so.2", "snd_lib_error_set_handler", ignore)
	setErrorHandler("libjack.so.0", "jack_set_error_function", ignore)
}

// setErrorHandler calls a library's setter, if both exist.
func setErrorHandler(library, setter string, handler uintptr) {
	lib, err := purego.Dlopen(library, purego.RTLD_LAZY|purego.RTLD_LOCAL)
	if err != nil {
		return
	}
	if set, err := purego.Dlsym(lib, setter); err == nil {
		purego.SyscallN(set, handler)
	}
}
