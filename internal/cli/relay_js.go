package cli

import (
	"errors"
	"io"
)

func (call) relay(io.Writer) error { return errors.New("a page cannot be a relay") }
