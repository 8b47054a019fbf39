package desktop

import (
	"testing"
	"time"
)

func TestAShortcutIsHeldOffOnlyWhileFocusedAndNeverFromItsUser(t *testing.T) {
	const others = 0x1f0
	for before, focused := range map[aidFlags]aidFlags{others | shortcutOn: others, others: others, aidOn | shortcutOn: aidOn | shortcutOn} {
		flags := before
		d := Desktop{shortcuts: []shortcut{{get: func() aidFlags { return flags }, set: func(to aidFlags) { flags = to }}}}
		for _, leave := range []func(){func() { d.Focus(false) }, d.Close} {
			d.Focus(true)
			d.Focus(true)
			during := flags
			leave()
			if during != focused || flags != before {
				t.Errorf("%#x became %#x, and then %#x", before, during, flags)
			}
		}
	}
}

func TestTheScreenSaverIsToldAtOnceAndThenNowAndThen(t *testing.T) {
	told := 0
	d := Desktop{wake: func() { told++ }}
	for second := range int64(60) {
		d.KeepAwake(time.Unix(second, 0))
	}
	if told != 3 {
		t.Errorf("it was told %d times in a minute", told)
	}
}
