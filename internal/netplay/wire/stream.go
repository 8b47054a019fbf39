package wire

import "slices"

// Backlog is the numbered messages that one end has sent, and the other is not known to have.
type Backlog struct {
	first    uint32 // how many came before them
	Messages [][]byte
	Bytes    int
}

// Add numbers another and keeps it. It returns the bytes to send.
func (b *Backlog) Add(m Message) []byte {
	m.Count = b.first + uint32(len(b.Messages))
	data := m.Encode()
	b.Messages, b.Bytes = append(b.Messages, data), b.Bytes+len(data)
	return data
}

// Trim drops those that are among the first so many. It reports false if the other end cannot have that count.
func (b *Backlog) Trim(count uint32) bool {
	had := int(int32(count - b.first))
	if had > len(b.Messages) {
		return false
	}
	if had > 0 { // or else a later count has come by a faster lane
		for _, message := range b.Messages[:had] {
			b.Bytes -= len(message)
		}
		b.first, b.Messages = count, slices.Delete(b.Messages, 0, had)
	}
	return true
}

// Tally is how many numbered messages one end has had.
type Tally uint32

// Take counts a numbered message if it is the next, and reports false for a copy of an earlier one. It is an error for any to be missing.
func (t *Tally) Take(m Message) (fresh bool, err error) {
	switch ahead := int32(m.Count - uint32(*t)); {
	case ahead > 0:
		return false, ErrMalformed
	case ahead < 0:
		return false, nil
	}
	*t++
	return true, nil
}
