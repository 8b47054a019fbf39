package band

import (
	"io/fs"

	"eaglesnake/internal/score"
)

// Read returns the piece in music/NAME.score.
func Read(files fs.FS, name string) (*score.Piece, error) {
	file := "music/" + name + ".score"
	text, err := fs.ReadFile(files, file)
	if err != nil {
		return nil, err
	}
	return score.Parse(file, string(text))
}
