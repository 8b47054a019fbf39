package store

// Look is the style that the games are drawn in.
type Look string

// The looks.
const (
	Modern Look = "modern"
	Retro  Look = "retro"
)

// Quality is how much is drawn beyond what a player needs to see.
type Quality string

// The qualities.
const (
	AutoQuality Quality = "auto" // high, until frames run late
	HighQuality Quality = "high"
	LowQuality  Quality = "low"
)

// Rotation is which side of the window the top of the picture is at.
type Rotation string

// The rotations.
const (
	Unrotated    Rotation = "none"
	RotatedLeft  Rotation = "left"
	RotatedRight Rotation = "right"
)

// Aids are the choices that make the games easier to look at.
type Aids struct {
	ReducedFlashing bool // which also stops the shaking
	NoShake         bool
	DimGround       bool
	ShowHitbox      bool
}
