package menus

import (
	"cmp"
	"strings"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/netplay/nearby"
	"eaglesnake/internal/netplay/room"
	"eaglesnake/internal/netplay/wire"
	"eaglesnake/internal/platform"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/store"
	"eaglesnake/internal/text/message"
)

const maxAddress, nearbyShown = 200, 4

// online is the way into a room: hosting one, or finding one.
type online struct {
	cab    *cabinet.Cabinet
	menus  *Menus
	menu   widget.Menu
	typing *widget.Typing // nil unless something is being entered
	typed  string         // the last address to join
	seek   cabinet.Task[[]nearby.Room]
	paste  cabinet.Task[func()]
	found  []nearby.Room
}

// Online shows the room that the player is in, or else the way into one.
func (m *Menus) Online() {
	m.cab.Clear() // which leaves a room whose game is under way
	if m.games.Room() != nil {
		m.showRoom()
		return
	}
	m.cab.Open(&online{cab: m.cab, menus: m})
}

// playerName is what the others see. The default initials would call everybody "YOU", so a number stands in for them.
func (m *Menus) playerName() string {
	signed := string(m.cab.Settings().Initials)
	if signed == store.DefaultInitials {
		signed = m.cab.Words.Say(lang.PlayerNumber.With(lang.Int(m.number)))
	}
	return cmp.Or(snake.Printable(m.cab.Settings().Name), signed)
}

// relay returns the one that the player has given. In a browser it is at first the page's own host.
func (m *Menus) relay() (wire.Relay, error) {
	typed := cmp.Or(strings.TrimSpace(m.cab.Settings().Relay), platform.Link(""))
	if typed == "" {
		return "", message.New("no relay has been given; enter its address first")
	}
	return wire.ParseRelay(typed)
}

// enter goes into a room, as its host if there are terms. At home, shown are the relay's addresses for the others.
func (m *Menus) enter(address wire.Address, terms modes.Spec, home *nearby.Home) {
	closed := func() {}
	m.shownAt = []wire.Address{address}
	if home != nil {
		closed, m.shownAt = home.Close, nil
		for _, relay := range home.Shown {
			m.shownAt = append(m.shownAt, wire.Address{Relay: relay, Room: address.Room})
		}
	}
	status := room.Status{Name: m.playerName(), Craft: m.cab.Settings().Craft}
	m.games.EnterRoom(room.Plan{Address: address, Version: cli.Version, Status: status, Terms: terms, Seed: m.launch.Seeded}, closed)
	m.Online()
}

// enterLaunch goes into the room that the command line names.
func (m *Menus) enterLaunch() {
	m.shownAt = []wire.Address{m.launch.Room}
	m.games.EnterRoom(m.launch.Plan(m.playerName()), func() {})
	m.Online()
}

// join takes an address, a link, or only a code, which is then for the player's own relay.
func (m *Menus) join(typed string) {
	address, err := wire.ParseAddress(typed)
	if code, notACode := wire.ParseCode(typed); notACode == nil {
		address.Room = code
		address.Relay, err = m.relay()
	}
	if err != nil {
		m.cab.Complain(err)
		return
	}
	m.enter(address, modes.Spec{}, nil)
}

func (o *online) hostAtHome() {
	code := wire.NewCode()
	home, err := nearby.Host(o.menus.launch.Reach, nearby.Notice{Name: o.menus.playerName(), Room: code})
	if err != nil {
		o.cab.Complain(message.New("the game cannot listen on the network (%v)", err))
		return
	}
	o.menus.enter(wire.Address{Relay: home.Own, Room: code}, o.menus.termsFor(room.Modes()[0]), home)
}

func (o *online) hostOnRelay() {
	relay, err := o.menus.relay()
	if err != nil {
		o.cab.Complain(err)
		o.askRelay()
		return
	}
	o.menus.enter(wire.Address{Relay: relay, Room: wire.NewCode()}, o.menus.termsFor(room.Modes()[0]), nil)
}

// ask has a line typed, and hands it on unless that is cancelled.
func (o *online) ask(label lang.Text, text string, most int, take func(string)) {
	o.typing = widget.NewTyping(o.cab, label, text, most, func(typed string) { text = typed }, func() {
		cancelled := o.typing.Cancelled
		if o.typing = nil; !cancelled {
			take(text)
		}
	})
	if most == maxAddress {
		o.typing.Signs = ".:/-"
	}
}

func (o *online) askRelay() {
	o.ask(lang.Relay, o.cab.Settings().Relay, maxAddress, func(typed string) { o.cab.ChangeSettings(func(s *store.Settings) { s.Relay = typed }) })
}

func (o *online) askName() {
	o.ask(lang.Name, o.menus.playerName(), snake.MaxGuestName, func(typed string) { o.cab.ChangeSettings(func(s *store.Settings) { s.Name = typed }) })
}

func (o *online) askAddress() {
	o.ask(lang.CodeOrAddress, o.typed, maxAddress, func(typed string) {
		o.typed = typed
		o.menus.join(typed)
	})
}

func (o *online) pasteInvitation() {
	o.paste.Start(func() func() {
		text, err := platform.Paste()
		if err != nil {
			return func() { o.cab.Complain(err) }
		}
		return func() { o.menus.join(text) }
	})
}

func (*online) Name() lang.Text { return lang.Online }

func (o *online) Update(in device.State) {
	if rooms, ready := o.seek.Collect(); ready {
		o.found = rooms[:min(len(rooms), nearbyShown)]
		o.cab.Redraw()
	}
	if reach := o.menus.launch.Reach; !o.seek.Busy() && !platform.Browser {
		o.seek.Start(func() []nearby.Room { return nearby.Seek(reach) })
	}
	answer, pasted := o.paste.Collect()
	switch {
	case pasted:
		answer()
	case o.typing != nil:
		o.typing.Update(in)
	case o.cab.BacksOut(in):
		o.menus.Title()
	default:
		o.menu.Update(o.cab, in, o.choices())
	}
}

func (o *online) Length() float64 {
	if o.typing != nil {
		return widget.TypingLength
	}
	return o.height() + 88
}

func (o *online) height() float64 {
	if platform.Browser {
		return 420
	}
	return 806
}

func (o *online) card() gfx.Rect {
	page := o.cab.Page()
	if page.Phone {
		return page.Band(76, o.height())
	}
	return gfx.R(page.W/2-350, 124, 700, o.height())
}

// line returns the place of a button, counting from the top.
func (o *online) line(n float64) gfx.Rect {
	card := o.card()
	return gfx.R(card.X+16, card.Y+18+64*n, card.W-32, 56)
}

func (o *online) choices() (choices []widget.Choice) {
	relay := lang.Text(lang.None)
	if address, err := o.menus.relay(); err == nil {
		relay = lang.Plain(address.String())
	}
	var actions []widget.Action
	if !platform.Browser {
		actions = append(actions, widget.Action{Label: lang.HostAtHome, About: lang.AboutHostAtHome, Do: o.hostAtHome})
	}
	actions = append(actions,
		widget.Action{Label: lang.HostOnRelay, About: lang.AboutHostOnRelay, Do: o.hostOnRelay},
		widget.Action{Label: lang.JoinByCode, About: lang.AboutJoinByCode, Do: o.askAddress},
		widget.Action{Label: lang.PasteInvitation, About: lang.AboutPasteInvitation, Do: o.pasteInvitation},
		widget.Action{Label: lang.Name, Value: lang.Plain(o.menus.playerName()), About: lang.AboutOnlineName, Do: o.askName},
		widget.Action{Label: lang.Relay, Value: relay, About: lang.AboutRelay, Do: o.askRelay})
	for i, action := range widget.AndBack(o.cab.Page(), o.menus.Title, actions...) {
		choices = append(choices, action.At(o.line(float64(i))))
	}
	for i, found := range o.found {
		join := widget.Action{Label: lang.RoomOf.With(lang.Plain(found.Name)), Value: lang.Plain(found.Address.Room), Do: func() { o.menus.enter(found.Address, modes.Spec{}, nil) }}
		choices = append(choices, join.At(o.line(8+float64(i))))
	}
	return choices
}

func (o *online) Draw(c gfx.Canvas) {
	page := o.cab.Page()
	o.cab.DrawBackdrop(c)
	c = page.Canvas(c)
	if o.typing != nil {
		o.typing.Draw(c)
		return
	}
	ui.PageTitle(c, page, lang.PlayTogether, .066, 64)
	ui.Card(c, o.card(), nil)
	if !platform.Browser {
		c.Text(lang.RoomsNearby, o.line(7).At(0, .7), ui.Label())
		if len(o.found) == 0 {
			ui.Paragraph(c, lang.NoRoomsNearby, o.line(8), ui.Body(21))
		}
	}
	o.menu.Draw(c, o.choices())
	o.menu.DrawFoot(c, page.Foot(), o.choices(), o.cab.MenuHints(lang.Back)...)
}
