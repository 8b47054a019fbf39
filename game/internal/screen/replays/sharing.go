package replays

import (
	"strings"
	"time"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/screen/play"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/store"
)

// titleOf names a replay for a file: its player, score, date and game.
func titleOf(cab *cabinet.Cabinet, game replay.Header) string {
	score := string(ui.Figures("%d", game.Result.Score))
	return strings.Join([]string{game.Player, score, game.Played.Local().Format(time.DateOnly), cab.Words.Say(present.Describe(game.Spec))}, " ")
}

// sharingActions are those that any replay has.
func sharingActions(cab *cabinet.Cabinet, games *play.Games, game *replay.Replay) []widget.Action {
	return []widget.Action{
		{Label: lang.RaceThisRun, About: lang.AboutRace, Do: func() { games.Race(game) }},
		{Label: lang.Export, About: lang.AboutExport, Do: func() { export(cab, game) }},
	}
}

func export(cab *cabinet.Cabinet, game *replay.Replay) {
	data, err := game.Encode()
	path := ""
	if err == nil {
		path, err = cab.Data.Shelf().Export(titleOf(cab, game.Header), replay.Extension, data)
	}
	widget.Exported(cab, path, err)
}

// offerMore lists what can be done with a stored replay, even one that cannot be read.
func (l *replayList) offerMore(entry store.Entry) {
	cab, heading := l.cab, lang.Text(lang.Plain(entry.Name))
	var actions []widget.Action
	if game, err := cab.Data.LoadReplay(entry.Name); err == nil {
		heading, actions = present.Describe(game.Spec), sharingActions(cab, l.games, game)
	}
	actions = append(actions, widget.ShowInFolder(cab, cab.Data.ReplaysPath(), lang.AboutFolder)...)
	widget.Offer(cab, heading, append(actions,
		widget.Action{Label: lang.Delete, About: lang.AboutDelete, Do: func() {
			widget.Offer(cab, lang.AskToDelete, widget.Action{Label: lang.Delete, Do: func() { cab.Data.Delete(entry.Name) }})
		}})...)
}

// offerMore lists what else can be done with the replay being watched.
func (v *viewer) offerMore() {
	cab, game := v.cab, v.playback.Replay()
	actions := sharingActions(cab, v.games, game)
	if tick := v.mishap(); tick > 0 {
		actions = append([]widget.Action{{Label: lang.ShowMe, About: lang.AboutShowMe, Do: v.showMe}}, actions...)
	}
	if v.outside {
		actions = append(actions, widget.Action{Label: lang.KeepReplay, About: lang.AboutKeep, Do: func() {
			cab.Data.Keep(titleOf(cab, game.Header), game)
			cab.Tell(lang.ReplayKept)
			v.outside = false
		}})
	}
	if game.Options.Level != "" && present.LevelNumber(game.Spec) == 0 && present.Of(game.Mode).Course != nil {
		actions = append(actions, widget.Action{Label: lang.KeepLevel, Do: func() { play.KeepLevel(cab, game.Options.Level.Read()) }})
	}
	v.paused = true
	widget.Offer(cab, present.Describe(game.Spec), actions...)
}
