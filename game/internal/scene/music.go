package scene

// conduct has the speaker play the music that goes with the screen.
func (cab *Cabinet) conduct() {}
