package store

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"time"

	"eaglesnake/internal/text/message"
)

const screenshotsDir = "screenshots"

// SaveScreenshot stores a picture soon, and raises a notice of where it is once it has.
func (s *Store) SaveScreenshot(picture image.Image, taken time.Time) {
	name := filepath.Join(screenshotsDir, "eaglesnake-"+taken.Format("20060102-150405.000")+".png")
	s.enqueue(&job{do: func() error {
		var file bytes.Buffer
		if err := png.Encode(&file, picture); err != nil {
			return err
		}
		if err := os.MkdirAll(s.folder.path(screenshotsDir), 0o777); err != nil {
			return err
		}
		if err := s.folder.write(name, file.Bytes()); err != nil {
			return err
		}
		s.notify(message.New("The picture is saved as %s", s.folder.path(name)))
		return nil
	}})
}
