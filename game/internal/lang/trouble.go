package lang

// Trouble says what went wrong.
func Trouble(err error) Text { return Plain(err.Error()) }
