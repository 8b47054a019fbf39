package store

import (
	"bytes"
	"image"
	"image/png"
	"path/filepath"
	"sync"
	"time"

	"eaglesnake/internal/text/message"
)

const screenshotsDir = "screenshots"

// SaveScreenshot stores a picture soon, and raises a notice of where it is once it has.
func (s *Store) SaveScreenshot(picture image.Image, taken time.Time) {
	name := filepath.Join(screenshotsDir, "eaglesnake-"+taken.Format("20060102-150405.000")+".png")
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
		if err := s.folder.makeDir(screenshotsDir); err != nil {
			return err
		}
		if err := s.folder.write(name, data); err != nil {
			return err
		}
		s.notify(message.New("The picture is saved as %s", s.folder.path(name)))
		return nil
	}})
}
