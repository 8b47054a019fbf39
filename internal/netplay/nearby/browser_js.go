package nearby

import "errors"

// Host fails, as a page cannot listen.
func Host(Reach, Notice) (*Home, error) { return nil, errors.ErrUnsupported }

// Seek finds nothing, as a page cannot ask.
func Seek(Reach) []Room { return nil }
