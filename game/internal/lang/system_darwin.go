package lang

import (
	"github.com/ebitengine/purego"
	"golang.org/x/sys/unix"
)

// preferred asks Core Foundation, as an app opened from the Finder has no LANG.
func preferred() (locales []string) {
	library, err := purego.Dlopen("/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return fromEnvironment()
	}
	var (
		copyLanguages func() uintptr
		count         func(array uintptr) int
		valueAt       func(array uintptr, index int) uintptr
		toBytes       func(text uintptr, buffer *byte, size int, encoding uint32) bool
		release       func(object uintptr)
	)
	purego.RegisterLibFunc(&copyLanguages, library, "CFLocaleCopyPreferredLanguages")
	purego.RegisterLibFunc(&count, library, "CFArrayGetCount")
	purego.RegisterLibFunc(&valueAt, library, "CFArrayGetValueAtIndex")
	purego.RegisterLibFunc(&toBytes, library, "CFStringGetCString")
	purego.RegisterLibFunc(&release, library, "CFRelease")

	const utf8 = 0x08000100
	languages := copyLanguages()
	if languages == 0 {
		return fromEnvironment()
	}
	defer release(languages)
	for i := range count(languages) {
		if name := make([]byte, 64); toBytes(valueAt(languages, i), &name[0], len(name), utf8) {
			locales = append(locales, unix.ByteSliceToString(name))
		}
	}
	return locales
}
