// Package pin holds released files to the hash that they were released with.
package pin

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"testing"
)

// Files fails unless the names and contents of all the files have this SHA-256.
func Files(t *testing.T, files fs.FS, want string) {
	t.Helper()
	sum := sha256.New()
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(files, name)
		fmt.Fprintf(sum, "%s %d\n%s", name, len(data), data)
		return err
	})
	if got := fmt.Sprintf("%x", sum.Sum(nil)); err != nil || got != want {
		t.Errorf("released files have changed: their hash is %s, not %s (%v)", got, want, err)
	}
}
