//go:build !js

package assets

import "embed"

//go:embed art fonts lang music
var files embed.FS
