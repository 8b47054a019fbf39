// Package prereq lets a test do without programs that a machine may not have.
package prereq

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"testing"
)

// Missing returns an error that names the first of these Linux programs that is not installed.
func Missing(programs ...string) error {
	if runtime.GOOS != "linux" {
		return errors.New("this test needs Linux")
	}
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			return fmt.Errorf("this test needs %s, which is not installed", program)
		}
	}
	return nil
}

// Met returns if lack is nil. Otherwise it skips the test and says why, or fails it when CI=true.
func Met(t *testing.T, lack error) {
	t.Helper()
	switch {
	case lack == nil:
	case os.Getenv("CI") == "true":
		t.Fatal(lack)
	default:
		t.Skip(lack)
	}
}
