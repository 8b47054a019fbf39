package store

import (
	"bytes"
	"image"
	"image/png"
	"sync"
	"time"

	"eaglesnake/internal/text/message"
)

// SaveScreenshot stores a picture soon, and raises a notice of where it is once it has.
func (s *Store) SaveScreenshot(picture image.Image, taken time.Time) {
	stem := "eaglesnake-" + taken.Format("20060102-150405.000")
	encode := sync.OnceValues(func() ([]byte, error) { // a full disk has the job tried again at every save
		var file bytes.Buffer
		err := png.Encode(&file, picture)
		return file.Bytes(), err
	})
	s.enqueue(&job{do: func() error {
		data, err := encode()
		if err != nil {
			return err
		}
		path, err := s.folder.handLocked(screenshotsDir, stem, ".png", data)
		if err == nil {
			s.notify(message.New("The picture is saved as %s", path))
		}
		return err
	}})
}
