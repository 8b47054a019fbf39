package scene

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/game/internal/view/koreaview"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

// billing is how the cabinet presents one of its two games.
type billing struct {
	name, tagline  lang.Phrase
	mark, wordmark string // pictures of the name, stacked and on one line
}

func billingOf(family modes.Family) billing {
	if family == modes.Snake {
		return billing{lang.GreedySnake, lang.SnakeTagline, "mark_snake", "name_snake"}
	}
	return billing{lang.Korea1942, lang.KoreaTagline, "mark_korea", "name_korea"}
}

func gameName(mode modes.Mode) lang.Text { return billingOf(mode.Family()).name }

// programme is how the cabinet presents a mode.
type programme struct{ name, about lang.Phrase }

func programmeOf(mode modes.Mode) programme {
	switch mode {
	case modes.KoreaCampaign:
		return programme{lang.Campaign, lang.AboutCampaign}
	case modes.KoreaBossRush:
		return programme{lang.BossRush, lang.AboutBossRush}
	case modes.KoreaEndless:
		return programme{lang.Endless, lang.AboutEndless}
	case modes.SnakeGarden:
		return programme{lang.Gardens, lang.AboutGardens}
	case modes.SnakeFree:
		return programme{lang.FreePlay, lang.AboutFreePlay}
	case modes.SnakeVersus:
		return programme{lang.Versus, lang.AboutVersus}
	case modes.SnakeClassic:
		return programme{lang.Classic, lang.AboutSnakeClassic}
	}
	return programme{lang.Classic, lang.AboutKoreaClassic}
}

// describe names a game for a list.
func describe(game modes.Spec) lang.Text {
	if game.Mode == modes.SnakeGarden {
		return lang.GameAndLevel.With(gameName(game.Mode), lang.NameOf(game.Options.Level.Read()))
	}
	return lang.GameAndMode.With(gameName(game.Mode), programmeOf(game.Mode).name)
}

// figure is a number and what it counts.
type figure struct{ label, value lang.Text }

func figuresOf(game replay.Header) []figure {
	result := game.Result
	time := figure{lang.Time, ui.Clock(result.Ticks)}
	seed := figure{lang.Seed, ui.Figures("%d", game.Seed)}
	if game.Mode == modes.SnakeGarden {
		return []figure{{lang.Score, ui.Number(result.Score)}, {lang.Length, ui.Number(result.Length)}, {lang.Steps, ui.Number(result.Steps)}}
	}
	if game.Mode == modes.SnakeVersus {
		return []figure{{lang.Score, ui.Number(result.Score)}, time, seed}
	}
	if game.Mode.Family() == modes.Snake {
		return []figure{{lang.Length, ui.Number(result.Length)}, time, seed}
	}
	kills := figure{lang.ShotDown, ui.Number(result.Kills)}
	if game.Mode.Takes(modes.FlightChoice) {
		return []figure{{lang.Stage, ui.Number(result.Stage)}, kills, {lang.Hits, ui.Number(result.Hits)}, time}
	}
	return []figure{kills, time, seed}
}

func pictureOf(art *gfx.Library, game sim.Game) view.Picture {
	switch game := game.(type) {
	case *shooter.Game:
		return koreaview.NewCampaign(art, game)
	case *snake.Game:
		switch rules := game.Rules; {
		case rules.Versus():
			return snakeview.NewMatch(art, game)
		case rules.FixedFruit:
			return snakeview.NewRace(art, game)
		case rules.Chains:
			return snakeview.NewFreePlay(art, game)
		}
		return snakeview.NewClassic(art, game)
	}
	return koreaview.NewClassic(art, game)
}
