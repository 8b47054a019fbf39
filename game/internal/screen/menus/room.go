package menus

import (
	"slices"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/revisions"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/netplay/rollback"
	"eaglesnake/internal/netplay/room"
	"eaglesnake/internal/netplay/wire"
	"eaglesnake/internal/platform"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/store"
)

// roomScreen is the lobby of a game over a network: who is there, and what they will play.
type roomScreen struct {
	cab   *cabinet.Cabinet
	menus *Menus
	room  *room.Room
	menu  widget.Menu
	copy  cabinet.Task[error]
	knock wire.Member // the last to have been given the focus

	plan  *snakeview.Plan
	shown modes.Level
	arena *snake.Level // as shown has it
}

func (m *Menus) showRoom() {
	m.cab.Open(&roomScreen{cab: m.cab, menus: m, room: m.games.Room(), plan: snakeview.NewPlan(m.cab.Art)})
}

// termsFor returns a game of a mode, as it was last set up, for as many people as it can have.
func (m *Menus) termsFor(mode modes.Mode) modes.Spec {
	game := m.chosen(mode)
	if mode.Takes(modes.SeatsChoice) {
		game.Options.Seats = modes.Seats{}
	}
	return opened(game)
}

// opened gives every spare seat of a game to people, and bots' too if they would have fewer than two.
func opened(game modes.Spec) modes.Spec {
	o := &game.Options
	game.Seed, o.Pace, o.Party.Guests = 0, 0, snake.Guests{}
	if game.Mode.Takes(modes.FlightChoice) {
		o.Craft, o.Partner = 1, 1 // each chooses their own
		return game
	}
	for seat := min(len(o.Seats), o.Level.Read().CountStarts()) - 1; seat >= 0; seat-- {
		if o.Seats[seat] == "" || len(o.Seats.People()) < 2 {
			o.Seats[seat] = snake.Person
		}
	}
	return game
}

func (s *roomScreen) propose(game modes.Spec) {
	if err := room.Playable(game); err != nil {
		s.cab.Complain(err)
		return
	}
	s.room.SetTerms(game)
}

func (*roomScreen) Name() lang.Text { return lang.Room }

func (s *roomScreen) leave() {
	s.menus.games.LeaveRoom()
	s.menus.Online()
}

func (s *roomScreen) Update(in device.State) {
	if err, done := s.copy.Collect(); err != nil {
		s.cab.Complain(err)
	} else if done {
		s.cab.Tell(lang.LinkCopied)
	}
	switch {
	case s.menus.games.Room() != s.room:
		s.menus.Online()
	case s.cab.BacksOut(in):
		s.askToLeave()
	default:
		s.focusOnKnock()
		s.menu.Update(s.cab, in, s.choices())
	}
}

// focusOnKnock lets the host answer the door with the next press.
func (s *roomScreen) focusOnKnock() {
	focus := len(s.actions())
	for _, p := range s.places() {
		if !s.governs(p.Member) {
			continue
		}
		if p.Member.Knocking && p.Member.Number > s.knock {
			s.knock, s.menu.Focus = p.Member.Number, focus
		}
		focus++
	}
}

// governs reports whether this end may admit or remove a member.
func (s *roomScreen) governs(m *room.Member) bool {
	return s.room.Hosting() && m != nil && m != s.room.Me()
}

// askToLeave asks only a host whose going would close the room on others.
func (s *roomScreen) askToLeave() {
	if s.room.Hosting() && len(s.room.Members) > 1 {
		widget.Offer(s.cab, lang.AskToClose, widget.Action{Label: lang.LeaveRoom, Do: s.leave})
		return
	}
	s.leave()
}

func (s *roomScreen) change(edit func(*room.Status)) {
	status := s.room.Status()
	edit(&status)
	s.room.SetStatus(status)
}

// terms returns the game. A host sees its own at once.
func (s *roomScreen) terms() modes.Spec {
	if s.room.Hosting() {
		return s.room.Proposal()
	}
	return s.room.Terms
}

func (s *roomScreen) actions() []widget.Action {
	r, game := s.room, s.terms()
	leave := widget.Action{Label: lang.LeaveRoom, Do: s.askToLeave}
	if r.Me() == nil || game.Mode == "" {
		return []widget.Action{leave}
	}
	ready, delay := r.Ready(r.Me()), s.cab.Settings().InputDelay
	actions := []widget.Action{{Label: lang.Ready, Value: widget.Either(ready, lang.Yes, lang.NotYet), About: lang.AboutReady, Do: func() { r.SetReady(!ready) }}}
	if r.Hosting() {
		actions = append(actions, s.hostActions(game)...)
	}
	return append(append(actions, s.seatActions(game)...),
		widget.Action{Label: lang.InputDelay, Value: lang.Int(delay), About: lang.AboutInputDelay, Do: func() {
			s.cab.ChangeSettings(func(own *store.Settings) { own.InputDelay = widget.Wrap(0, rollback.MaxDelay, delay, 1) })
		}},
		widget.Action{Label: lang.CopyInvitation, About: lang.AboutCopyInvitation, Do: func() {
			link := s.menus.shownAt[0].Link()
			s.copy.Start(func() error { return platform.Copy(link) })
		}},
		leave)
}

func (s *roomScreen) hostActions(game modes.Spec) []widget.Action {
	m := s.menus
	actions := []widget.Action{{Label: lang.Mode, Value: present.Of(game.Mode).Name, Do: func() { s.propose(m.termsFor(widget.Cycle(room.Modes(), game.Mode, 1))) }}}
	if game.Mode.Takes(modes.SeatsChoice) {
		return append(actions, widget.Action{Label: lang.SetUp, About: lang.AboutRoomSetUp, Do: func() { m.setUpMatch(game.Mode, func(match modes.Spec) { s.propose(opened(match)) }) }})
	}
	// Each steps the cabinet's own choice, as in a lobby, and then proposes that.
	proposing := func(action widget.Action, value lang.Text) widget.Action {
		step := action.Do
		action.Value, action.Do = value, func() {
			step()
			s.propose(m.termsFor(game.Mode))
		}
		return action
	}
	actions = append(actions, proposing(m.flightActions(revisions.Newest().Aircraft).difficulty, lang.Term(game.Options.Difficulty)))
	if game.Mode.Takes(modes.StageChoice) {
		actions = append(actions, proposing(m.stageAction(), lang.Int(game.Options.Stage)))
	}
	return actions
}

func (s *roomScreen) seatActions(game modes.Spec) []widget.Action {
	status := s.room.Status()
	if game.Mode.Takes(modes.FlightChoice) {
		aircraft := revisions.Newest().Aircraft
		action := s.menus.flightActions(aircraft).aircraft
		step := action.Do
		action.Do = func() {
			step()
			s.change(func(own *room.Status) { own.Craft = s.cab.Settings().Craft })
		}
		action.Value = lang.Term(aircraft[min(max(status.Craft, 1), len(aircraft))-1].Name)
		return []widget.Action{action}
	}
	breed := lang.Text(lang.AnySnake)
	if status.Breed > 0 {
		breed = snakeview.BreedOf(status.Breed - 1).Name
	}
	return []widget.Action{
		{Label: lang.YourSnake, Value: breed, About: lang.AboutYourSnake, Do: func() {
			s.change(func(own *room.Status) { own.Breed = widget.Wrap(0, input.MaxPlayers, own.Breed, 1) })
		}},
		{Label: lang.PlayersHere, Value: lang.Int(status.People), About: lang.AboutPlayersHere, Do: func() {
			s.change(func(own *room.Status) { own.People = widget.Wrap(1, room.MaxPeople, own.People, 1) })
		}},
	}
}

// place is a line of the list of players: a seat, or somebody who has none.
type place struct {
	room.Seat
	number int // in the game that would start now; -1 if it is not in it
}

const placesShown = 6

func (s *roomScreen) places() (places []place) {
	seats, _ := s.room.Seats()
	filled := 0
	for _, seat := range seats {
		places = append(places, place{seat, -1})
		if seat != (room.Seat{}) {
			places[len(places)-1].number = filled
			filled++
		}
	}
	for _, m := range s.room.Members {
		if !slices.ContainsFunc(seats, func(seat room.Seat) bool { return seat.Member == m }) {
			places = append(places, place{room.Seat{Member: m}, -1})
		}
	}
	return places[:min(len(places), placesShown)]
}

func (s *roomScreen) choices() (choices []widget.Choice) {
	layout := s.layout()
	for i, action := range s.actions() {
		choices = append(choices, action.At(ui.Grid(layout.buttons, layout.across, 8, i)))
	}
	for i, p := range s.places() {
		if box := layout.place(i); s.governs(p.Member) {
			choices = append(choices, widget.Choice{Box: box, About: widget.Either(p.Member.Knocking, lang.AboutKnocking, lang.AboutMember), Do: func() { s.offerDoor(p.Member) }, Draw: func(c gfx.Canvas, focused bool) {
				if focused {
					ui.Highlight(c, box)
				}
			}})
		}
	}
	return choices
}

func (s *roomScreen) offerDoor(m *room.Member) {
	name := lang.Plain(m.Name)
	actions := []widget.Action{{Label: widget.Either(m.Knocking, lang.TurnAway, lang.RemovePlayer.With(name)), Do: func() { s.room.Remove(m, wire.Removed) }}}
	if m.Knocking {
		actions = slices.Insert(actions, 0, widget.Action{Label: lang.Admit, Do: func() { s.room.Admit(m) }})
	}
	s.menu.Focus = 0
	widget.Offer(s.cab, name, actions...)
}
