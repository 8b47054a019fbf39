package sound

import "github.com/ebitengine/purego"

// hushDriver stops ALSA from printing dozens of lines on a machine with no
// sound card. The library stays loaded, so oto's later use of it is hushed too.
func hushDriver() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	setHandler, err := purego.Dlsym(alsa, "snd_lib_error_set_handler")
	if err != nil {
		return
	}
	purego.SyscallN(setHandler, purego.NewCallback(func() {}))
}
