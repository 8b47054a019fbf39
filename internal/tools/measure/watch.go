package main

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"os"
	"path/filepath"
	"time"

	"eaglesnake/internal/tools/rig"
)

const screenWidth, screenHeight = 1280, 1080

// figures are what a player would notice of a program.
type figures struct {
	firstPicture float64 // milliseconds from its start until 1% of the screen is lit
	rate         float64 // different pictures a second
	cpu          float64 // percent of one core
	peak         float64 // MiB
}

// screen is an X server's picture, seen from outside.
type screen struct {
	file *os.File
	top  int64
	rows []byte
}

// look returns every sixteenth row.
func (s *screen) look() []byte {
	const rowBytes, every = 4 * screenWidth, 16
	if s.rows == nil {
		s.rows = make([]byte, rowBytes*(screenHeight/every))
	}
	for i := range screenHeight / every {
		_, _ = s.file.ReadAt(s.rows[i*rowBytes:][:rowBytes], s.top+int64((4+i*every)*rowBytes))
	}
	return s.rows
}

// watch runs a command on a display of its own, with no window manager. The graphics driver keeps its shaders in cache.
func watch(dir, cache string, command []string, sample time.Duration) (f figures, err error) {
	display, err := rig.StartDisplay(image.Pt(screenWidth, screenHeight), "-fbdir", dir, "-nocursor")
	if err != nil {
		return f, err
	}
	defer display.Close()
	file, err := os.Open(filepath.Join(dir, "Xvfb_screen0"))
	if err != nil {
		return f, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return f, err
	}
	s := screen{file: file, top: info.Size() - 4*screenWidth*screenHeight}

	program := display.Command(command[0], command[1:]...)
	program.Env = append(program.Env, "HOME="+dir, "XDG_CONFIG_HOME="+dir, "XDG_CACHE_HOME="+cache, "SDL_AUDIODRIVER=dummy", "ALSOFT_DRIVERS=null")
	start := time.Now()
	if err := program.Start(); err != nil {
		return f, err
	}
	defer func() { _, _ = program.Process.Kill(), program.Wait() }()
	for rows := s.look(); bytes.Count(rows, []byte{0}) > len(rows)*9925/10_000; rows = s.look() { // a pixel has three bytes of colour in four
		time.Sleep(3 * time.Millisecond)
		if time.Since(start) > 20*time.Second {
			return f, fmt.Errorf("%s showed no picture", command[0])
		}
	}
	f.firstPicture = float64(time.Since(start).Milliseconds())

	const settle = 2 * time.Second
	time.Sleep(settle)
	before := cpuTime(program)
	f.rate = float64(s.countPictures(sample)) / sample.Seconds()
	f.cpu, f.peak = 100*float64(cpuTime(program)-before)/float64(sample), memory(program, peak)
	if f.peak == 0 {
		return f, errors.New(command[0] + " ended early")
	}
	return f, nil
}

// countPictures counts one only when two looks agree, so that a half-drawn one does not count.
func (s *screen) countPictures(span time.Duration) int {
	var last, steady uint32
	pictures := -1
	for end := time.Now().Add(span); time.Now().Before(end); time.Sleep(3 * time.Millisecond) {
		now := crc32.ChecksumIEEE(s.look())
		if now == last && now != steady {
			pictures, steady = pictures+1, now
		}
		last = now
	}
	return pictures
}
