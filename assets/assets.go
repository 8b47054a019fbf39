// Package assets embeds the game's pictures, fonts, words and music. `make assets` rebuilds the pictures from assets/src.
package assets

import (
	"embed"
	"io/fs"
)

//go:embed art fonts lang music
var files embed.FS

// Files returns the embedded files. What they are called, and what is in them, may change in any release.
func Files() fs.FS { return files }
