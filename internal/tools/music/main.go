// Music plays the pieces into WAV files and prints their measurements.
//
//	go run ./internal/tools/music [-out DIR] [-parts] [NAME...]
package main

import (
	"bufio"
	"encoding/binary"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"eaglesnake/assets"
	"eaglesnake/internal/audio/band"
	"eaglesnake/internal/audio/notation"
	"eaglesnake/internal/audio/synth"
)

func main() {
	out := flag.String("out", "", "write a WAV file of each piece to this `folder`")
	parts := flag.Bool("parts", false, "also measure each section and part, and list semitone clashes")
	flag.Parse()
	if err := run(flag.Args(), *out, *parts); err != nil {
		fmt.Fprintln(os.Stderr, "music:", err)
		os.Exit(1)
	}
}

func run(names []string, out string, parts bool) (err error) {
	if len(names) == 0 {
		files, _ := fs.Glob(assets.Files(), "music/*.piece") // the pattern is well formed
		for _, file := range files {
			names = append(names, strings.TrimSuffix(path.Base(file), ".piece"))
		}
	}
	for _, name := range names {
		err = errors.Join(err, measure(name, out, parts))
	}
	return err
}

func measure(name, out string, parts bool) error {
	piece, err := band.Read(assets.Files(), name)
	if err != nil {
		return err
	}
	clip, err := perform(piece)
	if err != nil {
		return err
	}
	fmt.Printf("%-9s %-21s loop %5.1f s  %5.1f dBFS  peak %.2f\n", name, piece.Title, piece.End-piece.LoopStart, clip.Level(), clip.Peak())
	if parts {
		printSections(piece, clip)
		printClashes(piece)
		if err := printParts(piece); err != nil {
			return err
		}
	}
	if out == "" {
		return nil
	}
	return writeWAV(filepath.Join(out, name+".wav"), clip)
}

// perform plays a piece through and a little further, to take in the join of its loop.
func perform(piece *notation.Piece) (synth.Clip, error) {
	performance, err := band.Prepare(piece)
	if err != nil {
		return nil, err
	}
	return performance.Record(piece.End + 2), nil
}

func printSections(piece *notation.Piece, clip synth.Clip) {
	fmt.Print("  sections:")
	for i, passage := range piece.Form {
		end := piece.End
		if i+1 < len(piece.Form) {
			end = piece.Form[i+1].Start
		}
		fmt.Printf(" %s %.1f", passage.Section, clip[synth.Samples(passage.Start):synth.Samples(end)].Level())
	}
	fmt.Println()
}

// printParts gives each part's level alone, leaving out the seconds in which it rests.
func printParts(piece *notation.Piece) error {
	fmt.Print("  parts:")
	for i, part := range piece.Parts {
		solo := *piece
		solo.Notes = slices.DeleteFunc(slices.Clone(piece.Notes), func(n notation.Note) bool { return n.Part != i })
		clip, err := perform(&solo)
		if err != nil {
			return err
		}
		playing, resting := clip[:0], clip.Loudness()-20
		for second := range slices.Chunk(clip, synth.Rate) {
			if second.Level() > resting {
				playing = append(playing, second...)
			}
		}
		fmt.Printf(" %s %.1f", part.Name, playing.Level())
	}
	fmt.Println()
	return nil
}

// printClashes lists notes a semitone or a minor ninth apart that sound together for long enough to grate.
func printClashes(piece *notation.Piece) {
	const grates = 0.22 // seconds
	for i, a := range piece.Notes {
		for _, b := range piece.Notes[i+1:] {
			if b.Start > a.Start+a.Length-grates {
				break
			}
			if apart := max(a.Pitch-b.Pitch, b.Pitch-a.Pitch); a.Stroke == 0 && b.Stroke == 0 && b.Length >= grates && (apart == 1 || apart == 13) {
				fmt.Printf("  clash at %.1f s: %s (line %d) and %s (line %d)\n", b.Start, piece.Parts[a.Part].Name, a.Line, piece.Parts[b.Part].Name, b.Line)
			}
		}
	}
}

func writeWAV(file string, clip synth.Clip) error {
	const frameBytes, floats = 8, 3
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	size := uint32(len(clip) * frameBytes)
	header := struct {
		riff             [4]byte
		size             uint32
		wave             [8]byte
		formatSize       uint32
		format, channels uint16
		rate, byteRate   uint32
		frameBytes, bits uint16
		data             [4]byte
		dataSize         uint32
	}{[4]byte([]byte("RIFF")), 36 + size, [8]byte([]byte("WAVEfmt ")), 16, floats, 2, synth.Rate, synth.Rate * frameBytes, frameBytes, 32, [4]byte([]byte("data")), size}
	f, err := os.Create(file)
	if err != nil {
		return err
	}
	w := bufio.NewWriter(f)
	return errors.Join(binary.Write(w, binary.LittleEndian, header), binary.Write(w, binary.LittleEndian, clip), w.Flush(), f.Close())
}
