package scene

func (cab *Cabinet) showControls(back func()) { back() }
