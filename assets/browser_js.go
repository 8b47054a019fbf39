package assets

import "embed"

// A page fetches the pictures and the fonts for itself.
//
//go:embed lang music
var files embed.FS
