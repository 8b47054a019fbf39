package view

import (
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/snake"
)

// hud is what one of the snake's modes shows round the board.
type hud struct {
	heading func(*snakePicture) (kicker, title lang.Text)
	cards   func(*snakePicture) []card
	badge   func(*snakePicture) []badgeFigure // from the right
	scored  bool
	legend  bool // in place of the top ten
	retro   bool // it can have the original's look
}

// badgeFigure is a number, and a picture of what it counts if it needs one.
type badgeFigure struct {
	text lang.Text
	icon *gfx.Sprite
}

func classicHUD() hud {
	heading := func(*snakePicture) (kicker, title lang.Text) { return lang.Mode, lang.Classic }
	cards := func(p *snakePicture) []card {
		return []card{
			figureCard(lang.Length, p.crawlers[0].heads[calm], gfx.Pose{Scale: 1}, func() lang.Plain { return ui.Number(p.game.Status().Length) }),
			figureCard(lang.Eaten, p.pieces.fruit[snake.Persimmon], gfx.Pose{Scale: 1.2}, func() lang.Plain { return ui.Number(p.game.Snakes[0].Eaten) }),
			p.timeCard(),
		}
	}
	return hud{heading: heading, cards: cards, badge: lengthBadge, scored: true, retro: true}
}

func freeHUD() hud {
	heading := func(p *snakePicture) (kicker, title lang.Text) {
		return ui.Figures("%d × %d", p.game.Rules.Width, p.game.Rules.Height), lang.FreePlay
	}
	cards := func(p *snakePicture) []card {
		return []card{p.goalCard(lang.Length, p.game.Status().Length, p.game.Room()), p.timeCard(), p.chainCard()}
	}
	return hud{heading: heading, cards: cards, badge: lengthBadge, scored: true}
}

func lengthBadge(p *snakePicture) []badgeFigure {
	return []badgeFigure{{ui.Number(p.game.Status().Length), p.crawlers[0].heads[calm]}}
}

// raceHUD is for the built-in level with this number, or for the player's own if that is 0.
func raceHUD(number int) hud {
	heading := func(p *snakePicture) (kicker, title lang.Text) {
		if number == 0 {
			return lang.YourLevel, lang.NameOf(p.game.Rules.Level)
		}
		return lang.LevelNumber.With(lang.Int(number)), lang.NameOf(p.game.Rules.Level)
	}
	cards := func(p *snakePicture) []card {
		return []card{p.goalCard(lang.Goal, p.game.Snakes[0].Eaten, p.game.Rules.Goal), p.raceCard(), p.chainCard()}
	}
	badge := func(p *snakePicture) []badgeFigure {
		return []badgeFigure{
			{ui.Figures("%d/%d", p.game.Snakes[0].Eaten, p.game.Rules.Goal), p.pieces.fruit[snake.Persimmon]},
			{text: ui.Clock(p.game.Status().Ticks)},
		}
	}
	return hud{heading: heading, cards: cards, badge: badge, scored: true, legend: true}
}

func matchHUD() hud {
	heading := func(p *snakePicture) (kicker, title lang.Text) { return lang.Versus, lang.NameOf(p.game.Rules.Level) }
	cards := func(p *snakePicture) []card { return []card{p.standingsCard()} }
	badge := func(p *snakePicture) (wins []badgeFigure) {
		for seat, s := range slices.Backward(p.game.Snakes) {
			wins = append(wins, badgeFigure{lang.Int(s.Wins), p.crawlers[seat].heads[calm]})
		}
		return wins
	}
	return hud{heading: heading, cards: cards, badge: badge, legend: true}
}

func (p *snakePicture) panelsNeeded() int { return 1 }
func (p *snakePicture) scored() bool      { return p.hud.scored }
func (p *snakePicture) cards() []card     { return p.hud.cards(p) }

func (p *snakePicture) heading() (kicker, title lang.Text) { return p.hud.heading(p) }

func (p *snakePicture) aside() card {
	if p.hud.legend {
		return p.legendCard()
	}
	return card{}
}

func (p *snakePicture) badge(c gfx.Canvas, right gfx.Vec) {
	for _, figure := range p.hud.badge(p) {
		right.X -= c.Text(figure.text, right, ui.Edged(ui.Strong(38)).Aligned(gfx.Right)) + 40
		if figure.icon != nil {
			c.Draw(figure.icon, right, gfx.Pose{Scale: .85})
		}
		right.X -= 56
	}
}
