package scene

func (cab *Cabinet) showOptions(back func()) { cab.showControls(back) }
