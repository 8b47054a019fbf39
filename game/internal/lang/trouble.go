package lang

import (
	"fmt"
	"regexp"
	"strings"

	"eaglesnake/internal/snake"
	"eaglesnake/internal/text/message"
)

var verbs = regexp.MustCompile(`%[+.0-9]*[a-z]`)

// Trouble says what went wrong. Whatever is not a message.Message, such as the system's own reason, stays as it is.
func Trouble(err error) Text { return argument("%v", err) }

func argument(verb string, arg any) Text {
	switch arg := arg.(type) {
	case *snake.Fault:
		return FaultAt.With(Int(arg.Line), Int(arg.Column), Trouble(arg.Reason))
	case *message.Message:
		var args []Text
		for i, verb := range verbs.FindAllString(arg.Format, len(arg.Args)) {
			args = append(args, argument(verb, arg.Args[i]))
		}
		return Phrase(messageKey + arg.Format).With(args...)
	}
	return Plain(fmt.Sprintf(strings.Replace(verb, "w", "v", 1), arg))
}
