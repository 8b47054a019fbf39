package band

import (
	"io/fs"

	"eaglesnake/internal/audio/notation"
)

// Read returns the piece in music/NAME.piece.
func Read(files fs.FS, name string) (*notation.Piece, error) {
	file := "music/" + name + ".piece"
	text, err := fs.ReadFile(files, file)
	if err != nil {
		return nil, err
	}
	return notation.Parse(file, string(text))
}
