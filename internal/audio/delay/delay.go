// Package delay is the player's choice of how far the sound may lag. It stands alone so that the browser's synthesiser need not link the store.
package delay

// Delay is how much sound is made ahead of being heard. With too little, a device crackles.
type Delay string

// The delays.
const (
	Short  Delay = "short"
	Normal Delay = "normal"
	Long   Delay = "long"
)
