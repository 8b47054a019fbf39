// Package room is one computer's part in a game over a network: the lobby, and then the match.
//
// All ends get what is said in a room in one order, so they agree on it. Nothing that comes is trusted: what makes no sense is ignored, by all alike.
package room

import (
	"crypto/rand"
	"encoding/json"
	"slices"
	"time"

	"eaglesnake/internal/modes"
	"eaglesnake/internal/netplay/socket"
	"eaglesnake/internal/netplay/wire"
	"eaglesnake/internal/text/message"
)

// Plan is how a room is entered.
type Plan struct {
	Address wire.Address
	Version string // of the game, which all must share
	Status  Status

	// Terms, if they have a mode, open the room. Otherwise it is joined.
	Terms modes.Spec
	// Seed gives each of the host's games its own.
	Seed     func(modes.Spec) modes.Spec
	MaxTicks int // of each; 0 for no limit

	// Eager is ready for the first game from the start. An eager host also admits whoever has a seat, and waits until all are filled.
	Eager bool
	Dial  func(url string) socket.Socket // nil for the real thing
}

// Room is a member's view of one. Its exported fields are to be read, and it is for one goroutine.
type Room struct {
	Address wire.Address
	Members []*Member  // in the order that they came; the host also has those who are knocking
	Terms   modes.Spec // has no mode until the host's have come
	Match   *Match     // the latest, if there has been one
	Ended   error      // why the room can be used no more
	// Delay is by how many ticks the input of this end is held back in the next match, so that less of it has to be guessed.
	Delay int

	plan   Plan
	link   link
	now    time.Time
	status Status
	told   time.Time // when the status last was
	serial int       // of the terms, which goes up when they change and when a game starts
	host   hosting
	news   []News
}

// News is something to tell the player.
type News struct {
	Kind wire.Kind // Knock, Joined or Left
	Name string
}

// card is what the relay tells the others of a member.
type card struct {
	Version string `json:"version"`
	Name    string `json:"name"`
}

// Enter starts entering a room.
func Enter(plan Plan) *Room {
	r := &Room{Address: plan.Address, plan: plan, status: plan.Status.tidy()}
	if plan.Dial == nil {
		plan.Dial = socket.Dial
	}
	introduction, _ := json.Marshal(card{plan.Version, r.status.Name}) // it is plain data
	r.link.dial = func() socket.Socket { return plan.Dial(plan.Address.Relay.Socket()) }
	r.link.hello = wire.Hello{Protocol: wire.Protocol, Wish: wire.ToJoin, Room: plan.Address.Room, Token: rand.Text(), Card: introduction}
	if r.Hosting() {
		r.link.hello.Wish = wire.ToHost
		r.SetTerms(plan.Terms)
	}
	return r
}

// Hosting reports whether this end opened the room.
func (r *Room) Hosting() bool { return r.plan.Terms.Mode != "" }

// Me returns this end's member, or nil until it has been admitted.
func (r *Room) Me() *Member { return r.member(r.link.me) }

// Reached reports whether the relay has ever answered.
func (r *Room) Reached() bool { return r.link.me != 0 }

// Offline returns how long is left to get the connection back, if it has been lost.
func (r *Room) Offline() (left time.Duration, offline bool) {
	return max(0, wire.Grace-r.now.Sub(r.link.lost)), r.Reached() && !r.link.up() && r.Ended == nil
}

// Delivered reports whether the relay is known to have all the input that has been sent.
func (r *Room) Delivered() bool {
	return !slices.ContainsFunc(r.link.backlog.Messages, func(data []byte) bool { return wire.Kind(data[0]) == wire.Input })
}

// News returns what has happened since it was last asked.
func (r *Room) News() (news []News) {
	news, r.news = r.news, nil
	return news
}

func (r *Room) member(number wire.Member) *Member {
	if i := slices.IndexFunc(r.Members, func(m *Member) bool { return m.Number == number }); i >= 0 {
		return r.Members[i]
	}
	return nil
}

// Update takes what has come, and says what needs saying. Call it every tick.
func (r *Room) Update(now time.Time) {
	const patience = 3 * time.Second // for a room that a script is still opening
	if r.Ended != nil {
		return
	}
	r.now = now
	switch err := r.link.update(now, r.take); {
	case r.link.refusal == wire.NoSuchRoom && r.plan.Eager && now.Sub(r.link.born) < patience:
		r.link.close()
		r.link.refusal = ""
	case err != nil || r.Ended != nil:
		r.end(err)
	case r.Me() != nil:
		r.tellStatus()
		if r.Match != nil {
			r.Match.noteWaiting()
		}
		if r.Hosting() {
			r.preside()
		}
	}
}

// Leave leaves for good.
func (r *Room) Leave() { r.end(ErrLeft) }

// ErrLeft is the end of a room that this end has left.
var ErrLeft = message.New("you have left the room")

func (r *Room) end(why error) {
	if r.Ended == nil {
		r.Ended = why
	}
	r.link.close()
	if r.Match != nil {
		r.Match.stop(r.Ended)
	}
}

func (r *Room) take(m wire.Message) {
	from := r.member(m.Member)
	switch {
	case r.Ended != nil:
	case m.Kind == wire.Knock && r.Hosting(), m.Kind == wire.Joined:
		r.meet(m, from)
	case from == nil:
	case m.Kind == wire.Away:
		from.AwaySince = r.now
	case m.Kind == wire.Back:
		from.AwaySince = time.Time{}
	case m.Kind == wire.Left:
		r.part(from)
	case m.Kind == wire.Say:
		r.hear(from, m.Body)
	case m.Kind == wire.Input && r.Match != nil:
		r.Match.takeInput(from.Number, m.Body)
	}
}

func (r *Room) meet(m wire.Message, known *Member) {
	if known == nil && len(r.Members) < 2*wire.MaxPlayers {
		var introduction card
		_ = json.Unmarshal(m.Body, &introduction) // it then has no version, and so cannot play
		known = &Member{Number: m.Member, Version: plain(introduction.Version, 16), Status: Status{Name: introduction.Name}.tidy()}
		known.Mismatched = introduction.Version != r.plan.Version
		r.Members = append(r.Members, known)
	}
	if known == nil {
		return
	}
	known.Knocking = m.Kind == wire.Knock
	if me := r.Me(); me != nil && me != known {
		r.news = append(r.news, News{m.Kind, known.Name})
	}
	if !known.Knocking { // the newcomer has heard nothing yet
		r.told, r.host.untold = time.Time{}, r.Hosting()
	}
}

func (r *Room) part(gone *Member) {
	r.Members = slices.DeleteFunc(r.Members, func(m *Member) bool { return m == gone })
	if gone.Number == wire.Host {
		r.Ended = wire.HostLeft.Reason()
		return
	}
	if !gone.Knocking {
		r.news = append(r.news, News{wire.Left, gone.Name})
	}
	if r.Match != nil {
		r.Match.lose(gone)
	}
}

// saying is the Body of a Say, in JSON. It has one of these.
type saying struct {
	Status *Status `json:"status,omitempty"`
	Terms  *terms  `json:"terms,omitempty"`
	Start  *start  `json:"start,omitempty"`
	Pause  *pause  `json:"pause,omitempty"`
	Sum    *sum    `json:"sum,omitempty"`
}

func (r *Room) say(s saying) {
	body, _ := json.Marshal(s) // it is plain data
	r.link.send(wire.Message{Kind: wire.Say, Body: body})
}

func (r *Room) hear(from *Member, body []byte) {
	var s saying
	switch byHost := from.Number == wire.Host; {
	case json.Unmarshal(body, &s) != nil:
	case s.Status != nil:
		from.Status, from.introduced = s.Status.tidy(), true
	case from.Mismatched:
	case s.Terms != nil && byHost && Playable(s.Terms.Game) == nil:
		r.Terms, r.serial = s.Terms.Game, s.Terms.Serial
	case s.Start != nil && byHost:
		r.begin(*s.Start)
	case r.Match == nil || !r.Match.has(from.Number):
	case s.Pause != nil:
		r.Match.takePause(from, *s.Pause)
	case s.Sum != nil:
		r.Match.takeSum(from, *s.Sum)
	}
}
