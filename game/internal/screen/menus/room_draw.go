package menus

import (
	"cmp"
	"slices"
	"strings"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/game/internal/view/koreaview"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/korea/revisions"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/netplay/room"
	"eaglesnake/internal/snake"
)

// roomHead is the room for the code and the address, and roomFoot for what the game is waiting for.
const roomHead, roomFoot = 176, 64

type roomLayout struct {
	players, game, picture gfx.Rect // the last may be empty
	buttons                gfx.Rect // their first row
	across                 int
	pitch                  float64 // of the players
}

func (s *roomScreen) layout() roomLayout {
	switch page := s.cab.Page(); {
	case page.Phone:
		players := page.Band(8, roomHead+roomFoot+62*float64(len(s.places())))
		game := page.Band(players.Bottom()+10, 116+64*float64(len(s.actions())))
		return roomLayout{players: players, game: game, buttons: gfx.R(game.X+12, game.Y+110, game.W-24, 56), across: 1, pitch: 62}
	case page.Wide:
		return roomLayout{players: gfx.R(50, 40, 705, 890), game: gfx.R(785, 40, 705, 890), picture: gfx.R(815, 150, 645, 290), buttons: gfx.R(809, 458, 657, 49), across: 1, pitch: 104}
	}
	return roomLayout{players: gfx.R(24, 10, 752, 570), game: gfx.R(24, 590, 752, 352), buttons: gfx.R(40, 694, 720, 53), across: 2, pitch: 330 / float64(max(len(s.places()), 4))}
}

func (s *roomScreen) Length() float64 {
	return roomHead + roomFoot + 62*float64(len(s.places())) + 146 + 64*float64(len(s.actions()))
}

func (l roomLayout) place(i int) gfx.Rect {
	return gfx.R(l.players.X+10, l.players.Y+roomHead+l.pitch*float64(i), l.players.W-20, l.pitch)
}

func (s *roomScreen) Draw(c gfx.Canvas) {
	page, layout := s.cab.Page(), s.layout()
	s.cab.DrawBackdrop(c)
	c = page.Canvas(c)
	card, code := layout.players, ui.Heading(68)
	code.Tracking = 10
	ui.Card(c, card, lang.Room)
	c.Text(lang.Plain(s.room.Address.Room), card.At(.5, 0).Plus(0, 78), code)
	for i, address := range s.menus.shownAt[:min(len(s.menus.shownAt), 2)] {
		font := ui.Body(22).In(ui.Cream).Aligned(gfx.Centre)
		c.Text(ui.KeepEnd(c, lang.Plain(address.String()), font, 1.25*(card.W-30)), card.At(.5, 0).Plus(0, 130+27*float64(i)), font.Within(card.W-30))
	}
	seats, _ := s.room.Seats()
	game, _ := s.room.Lineup(seats)
	for i, p := range s.places() {
		s.drawPlace(c, layout.place(i), p, game)
	}
	foot, size := gfx.R(card.X+16, card.Bottom()-roomFoot+4, card.W-32, 0), 19.0
	if len(s.places()) == 0 && !page.Phone { // it is all that there is to see
		foot.Y, size = card.Centre().Y+40, 30
	}
	ui.Paragraph(c, s.awaited(), foot, ui.Strong(size).In(ui.Gold).Aligned(gfx.Centre))
	s.drawGame(c, layout)
	s.menu.Draw(c, s.choices())
	s.menu.DrawFoot(c, page.Foot(), s.choices(), s.cab.MenuHints(lang.LeaveRoom)...)
}

// awaited says what stands between the room and its game.
func (s *roomScreen) awaited() lang.Text {
	r := s.room
	_, enough := r.Seats()
	switch left, offline := r.Offline(); {
	case offline:
		return lang.Reconnecting.With(lang.Int(int(left.Seconds())))
	case !r.Reached():
		return lang.Connecting
	case r.Me() == nil:
		return lang.Knocking
	case r.Members[0].Mismatched:
		return lang.OtherVersion.With(lang.Plain(r.Members[0].Version), lang.Plain(cli.Version))
	case slices.ContainsFunc(r.Members, func(m *room.Member) bool { return m.Knocking }):
		return lang.AboutKnocking
	case r.Terms.Mode == "":
		return lang.Connecting
	case !enough:
		return lang.TooFewSeats
	case !r.CanStart():
		return lang.WaitingForPlayers
	}
	return lang.StartsWhenReady
}

func (s *roomScreen) drawPlace(c gfx.Canvas, box gfx.Rect, p place, game modes.Spec) {
	c.Fill(gfx.R(box.X+8, box.Y, box.W-16, 1), ui.Slate)
	m, size := p.Member, min(box.H/2.5, 30)
	name, detail := box.At(0, .32).Plus(box.H+22, 0), box.At(0, .73).Plus(box.H+22, 0)
	if p.Seat == (room.Seat{}) {
		c.Text(lang.OpenSeat, box.At(0, .5).Plus(box.H+22, 0), ui.Body(size).In(ui.Steel))
		return
	}
	var who, what lang.Text
	if m != nil {
		who = lang.Plain(m.Name)
	}
	picture, o := gfx.Around(box.At(0, .5).Plus(box.H/2+10, 0), box.H-10, box.H-10), game.Options
	switch {
	case p.number < 0:
	case game.Mode.Takes(modes.FlightChoice):
		aircraft := revisions.Newest().Aircraft[[...]int{o.Craft, o.Partner}[p.number]-1]
		sprite := s.cab.Art.Frames(aircraft.Art)[2]
		c.Cover(sprite, picture.Fit(sprite.Size()), gfx.White)
		what = lang.Term(aircraft.Name)
	default:
		breed := snakeview.BreedOf(snakeview.BreedNumber(o.Party.Guests, p.number))
		c.Draw(breed.Portrait(s.cab.Art), picture.Centre(), gfx.Pose{Scale: picture.W / 64})
		who, what = snakeview.SeatName(o.Seats.Taken(), o.Party.Guests, p.number), breed.Name
	}
	font := ui.Strong(size).Within(box.W - box.H - 170)
	if m != nil && m == s.room.Me() {
		font = font.In(ui.Gold)
	}
	c.Text(who, name, font)
	state, color := s.stateOf(m)
	if m != nil && m.Mismatched {
		what = lang.VersionOf.With(lang.Plain(m.Version))
	}
	c.Text(what, detail, ui.Body(max(17, .7*size)).Within(box.W-box.H-130))
	c.Text(state, box.At(1, .32).Plus(-14, 0), ui.Strong(max(19, .8*size)).In(color).Aligned(gfx.Right).Within(box.W/3.2))
	if m != nil && !m.Knocking {
		c.Text(lang.PingOf.With(lang.Int(m.Ping)), box.At(1, .73).Plus(-14, 0), ui.Body(max(17, .7*size)).Aligned(gfx.Right))
	}
}

func (s *roomScreen) stateOf(m *room.Member) (lang.Text, gfx.Color) {
	switch {
	case m == nil:
		return lang.Ready, ui.Jade
	case m.Knocking:
		return lang.AtTheDoor, ui.Gold
	case m.Mismatched:
		return lang.CannotPlay, ui.Coral
	case !m.AwaySince.IsZero():
		return lang.Dropped, ui.Coral
	case s.room.Ready(m):
		return lang.Ready, ui.Jade
	}
	return lang.NotYet, ui.Mist
}

func (s *roomScreen) drawGame(c gfx.Canvas, layout roomLayout) {
	card, game := layout.game, s.terms()
	ui.Card(c, card, nil)
	if game.Mode == "" {
		return
	}
	o := game.Options
	if o.Level != s.shown && o.Level != "" {
		s.shown, s.arena = o.Level, o.Level.Read()
	}
	c.Text(lang.GameAndMode.With(present.GameName(game.Mode), present.Of(game.Mode).Name), card.At(.5, 0).Plus(0, 32), ui.Strong(27).Aligned(gfx.Centre).Within(card.W-24))
	font := ui.Body(18).Aligned(gfx.Centre)
	ui.Paragraph(c, ui.KeepStart(c, s.summary(c, game), font, 1.6*card.W), gfx.R(card.X+14, card.Y+52, card.W-28, 0), font)
	switch picture := layout.picture; {
	case picture.W == 0:
	case o.Level != "":
		s.plan.Draw(c, picture, s.arena, s.cab.Clock)
	default:
		aircraft := revisions.Newest().Aircraft
		koreaview.DrawHangar(c.Window(picture, view.PosterWidth*1.08), s.cab.Art, &aircraft[min(max(s.room.Status().Craft, 1), len(aircraft))-1], s.cab.Clock)
		ui.Frame(c, picture.Inset(-4), 2, ui.Bronze)
	}
}

// summary lists the host's choices.
func (s *roomScreen) summary(c gfx.Canvas, game modes.Spec) lang.Text {
	var words []string
	add := func(wanted bool, text lang.Text) {
		if wanted {
			words = append(words, c.Say(text))
		}
	}
	o := game.Options
	add(o.Difficulty != "", lang.Term(o.Difficulty))
	add(o.Stage > 1, lang.StageNumber.With(lang.Int(o.Stage)))
	add(o.Daily, lang.Daily)
	if o.Level != "" {
		add(true, lang.NameOf(s.arena))
		add(true, lang.FirstTo.With(lang.Int(cmp.Or(o.Party.Rounds, snake.NewestRevision().Match.RoundsToWin))))
		add(o.Party.Speed > 0, speedName(max(o.Party.Speed, 1)))
		add(o.Party.Teams, lang.Teams)
		add(o.Party.NoPickups, lang.NoPickups)
	}
	for _, toggle := range snake.EachSwitch() {
		add(o.Party.Switches.Has(toggle), wordsOf(toggle).name)
	}
	return lang.Plain(strings.Join(words, " · "))
}
