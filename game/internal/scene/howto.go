package scene

import "eaglesnake/internal/modes"

func (cab *Cabinet) showHowTo(_ modes.Family, back func()) { back() }
