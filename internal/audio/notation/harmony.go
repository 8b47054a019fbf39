package notation

import (
	"regexp"
	"slices"
)

const degreePattern = `[#b]?[1-7]`

var (
	degrees   = regexp.MustCompile(degreePattern)
	chordWord = regexp.MustCompile(`^(` + degreePattern + `){2,4}$`)
)

// semitones returns how far a degree such as 5 or b7 lies above the key note.
func semitones(degree string) int {
	n := [...]int{0, 2, 4, 5, 7, 9, 11}[degree[len(degree)-1]-'1']
	switch degree[0] {
	case '#':
		n++
	case 'b':
		n--
	}
	return n
}

// above returns the lowest pitch of a class that is not under floor.
func above(floor, class int) int { return floor + ((class-floor)%12+12)%12 }

// neighbour returns the interval from a pitch to the next note of the key's pentatonic scale,
// upwards if direction is 1 and downwards if it is -1.
func neighbour(key, pitch, direction int) int {
	interval := direction
	for !slices.Contains([]int{0, 2, 4, 7, 9}, above(0, pitch+interval-key)) {
		interval += direction
	}
	return interval
}

// A chord is pitch classes, from the bass up.
type chord []int

// tone returns the nth note of the chord, stacked up from floor. After the last comes the first again.
func (c chord) tone(floor, n int) int {
	pitch := above(floor, c[0])
	for i := 1; i <= n; i++ {
		pitch = above(pitch+1, c[i%len(c)])
	}
	return pitch
}

// voicing returns the whole chord within the octave above floor, so that its voices move by small steps.
func (c chord) voicing(floor int) (pitches []int) {
	for _, class := range c {
		pitches = append(pitches, above(floor, class))
	}
	slices.Sort(pitches)
	return pitches
}

// A harmony is the chords of each bar of a section, which share the bar equally.
type harmony [][]chord

func readHarmony(key int, staff []bar) (harmony, *Error) {
	h := make(harmony, len(staff))
	for i, b := range staff {
		for _, word := range b.words {
			if !chordWord.MatchString(word) {
				return nil, faultAt(b.line, "%q is not a chord: write two to four degrees, like 613", word)
			}
			var c chord
			for _, degree := range degrees.FindAllString(word, -1) {
				c = append(c, key+semitones(degree))
			}
			h[i] = append(h[i], c)
		}
	}
	return h, nil
}

// at returns the chord that sounds a share of the way through a bar, and the one after it.
func (h harmony) at(bar int, along float64) (now, next chord) {
	chords := h[bar]
	i := int(along*float64(len(chords)) + 1e-9)
	if i+1 < len(chords) {
		return chords[i], chords[i+1]
	}
	return chords[i], h[(bar+1)%len(h)][0]
}
