// Package platform lets the program be heard however it was started: from a
// terminal, by a script, or with a double click.
package platform

const title = "Eagle & Snake"

// Alert shows a failure in one of the system's own message boxes, unless
// standard error is being read.
func Alert(failure error) {
	if !attended() {
		// The fixed first line keeps the failure from being taken for an option or for markup.
		show("The game has had to stop.\n\nReason: " + failure.Error())
	}
}
