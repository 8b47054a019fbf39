package snakeview

import (
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/gardens"
)

// hud is what one of the snake's modes shows round the board.
type hud struct {
	heading func(*picture) (kicker, title lang.Text)
	cards   func(*picture) []view.Card
	badge   func(*picture) []badgeFigure // from the right
	scored  bool
	legend  bool // in place of the top ten
	bare    bool // it has no banners or fireworks
	retro   bool // it can have the original's look
}

// badgeFigure is a number, and a picture of what it counts if it needs one.
type badgeFigure struct {
	text lang.Text
	icon *gfx.Sprite
}

// NewClassic returns the picture of a game of Classic.
func NewClassic(art *gfx.Library, game sim.Game) view.Picture {
	heading := func(*picture) (kicker, title lang.Text) { return lang.Mode, lang.Classic }
	cards := func(p *picture) []view.Card {
		return []view.Card{
			p.lengthCard(),
			view.FigureCard(lang.Eaten, p.pieces.fruit[snake.Persimmon], gfx.Pose{Scale: 1.2}, func() lang.Plain { return ui.Number(p.game.Snakes[0].Eaten) }),
			p.timeCard(),
		}
	}
	return newPicture(art, game.(*snake.Game), hud{heading: heading, cards: cards, badge: lengthBadge, scored: true, retro: true})
}

// NewFreePlay returns the picture of a game of free play.
func NewFreePlay(art *gfx.Library, game sim.Game) view.Picture {
	heading := func(p *picture) (kicker, title lang.Text) {
		return ui.Figures("%d × %d", p.game.Rules.Width, p.game.Rules.Height), lang.FreePlay
	}
	cards := func(p *picture) []view.Card {
		return []view.Card{p.goalCard(lang.Length, p.game.Status().Length, p.game.Room()), p.timeCard(), p.chainCard()}
	}
	return newPicture(art, game.(*snake.Game), hud{heading: heading, cards: cards, badge: lengthBadge, scored: true})
}

func lengthBadge(p *picture) []badgeFigure {
	return []badgeFigure{{ui.Number(p.game.Status().Length), p.snakes[0].heads[calm]}}
}

// NewRace returns the picture of a level.
func NewRace(art *gfx.Library, game sim.Game) view.Picture {
	number := gardens.Number(game.(*snake.Game).Rules.Level)
	heading := func(p *picture) (kicker, title lang.Text) {
		if number == 0 {
			return lang.YourLevel, lang.NameOf(p.game.Rules.Level)
		}
		return lang.LevelNumber.With(lang.Int(number)), lang.NameOf(p.game.Rules.Level)
	}
	cards := func(p *picture) []view.Card {
		score := view.FigureCard(lang.Score, p.art.Sprite("crown"), gfx.Pose{}, func() lang.Plain { return ui.Number(p.game.Status().Score) })
		if task := p.game.Rules.Task; task != snake.Eat && task != snake.Order && task != snake.Exit {
			return []view.Card{p.raceCard(), p.taskCard(), p.lengthCard(), score}
		}
		return []view.Card{p.raceCard(), p.taskCard(), p.chainCard(), score}
	}
	badge := func(p *picture) []badgeFigure {
		have, want := Standing(p.game)
		return []badgeFigure{
			{ui.Figures("%d/%d", have, want), Emblem(p.art, p.game.Rules.Level)},
			{text: ui.Clock(p.game.Status().Ticks)},
		}
	}
	return newPicture(art, game.(*snake.Game), hud{heading: heading, cards: cards, badge: badge, legend: true})
}

// NewMatch returns the picture of a match.
func NewMatch(art *gfx.Library, game sim.Game) view.Picture {
	heading := func(p *picture) (kicker, title lang.Text) { return lang.Versus, lang.NameOf(p.game.Rules.Level) }
	cards := func(p *picture) []view.Card { return []view.Card{p.standingsCard()} }
	badge := func(p *picture) (wins []badgeFigure) {
		for seat, s := range slices.Backward(p.game.Snakes) {
			wins = append(wins, badgeFigure{lang.Int(s.Wins), p.snakes[seat].heads[calm]})
		}
		return wins
	}
	return newPicture(art, game.(*snake.Game), hud{heading: heading, cards: cards, badge: badge, legend: true})
}

// NewMoment returns a picture of a match for a small frame, without the banner that would hide how it ends.
func NewMoment(art *gfx.Library, game sim.Game) view.Picture {
	p := newPicture(art, game.(*snake.Game), hud{bare: true})
	p.minLettering = 2
	return p
}

func (p *picture) PanelsNeeded() int  { return 1 }
func (p *picture) Scored() bool       { return p.hud.scored }
func (p *picture) Cards() []view.Card { return p.hud.cards(p) }

func (p *picture) Heading() (kicker, title lang.Text) { return p.hud.heading(p) }

func (p *picture) Aside(view.Style) []view.Card {
	if p.hud.legend {
		return []view.Card{p.legendCard(p.legend)}
	}
	return nil
}

func (p *picture) Badge(c gfx.Canvas, right gfx.Vec) {
	if task := p.game.Rules.Task; task != snake.Eat && !task.Boss() { // a boss's bar has its own
		c.Text(prompt(p.game), right.Plus(0, 36), ui.Edged(ui.Strong(20)).In(ui.Gold).Aligned(gfx.Right))
	}
	for _, figure := range p.hud.badge(p) {
		right.X -= c.Text(figure.text, right, ui.Edged(ui.Strong(38)).Aligned(gfx.Right)) + 40
		if figure.icon != nil {
			c.Draw(figure.icon, right, gfx.Pose{Scale: min(.85, 64/figure.icon.Size().Y)})
		}
		right.X -= 56
	}
}
