package rollback

import (
	"slices"

	"eaglesnake/internal/sim"
)

// herald sees to it that an event is announced once, however often its tick is played and though it may move a little.
type herald struct {
	confirmed, predicted []timed                 // since the last announcement
	announced            [sim.EventKinds][]timed // on the strength of a prediction
}

type timed struct {
	sim.Event
	tick    int
	matched bool
}

func stamp(list []timed, tick int, events sim.Events) []timed {
	for _, e := range events {
		list = append(list, timed{Event: e, tick: tick})
	}
	return list
}

func (h *herald) confirm(tick int, events sim.Events) { h.confirmed = stamp(h.confirmed, tick, events) }

func (h *herald) predict(tick int, events sim.Events) { h.predicted = stamp(h.predicted, tick, events) }

func (h *herald) forgetPredictions() { h.predicted = h.predicted[:0] }

// announce pairs the events with those announced before: first with the very same, and then with any of their kind. The rest are fresh.
func (h *herald) announce(confirmedTick int, fresh *sim.Events) {
	settled, all := len(h.confirmed), h.confirmed
	all = append(all, h.predicted...)
	for _, exactly := range []bool{true, false} {
		for i := range all {
			h.pair(&all[i], exactly, i < settled)
		}
	}
	for kind, list := range h.announced {
		// One that has not come true by now was a wrong guess, and must not stand for a later event.
		h.announced[kind] = slices.DeleteFunc(list, func(old timed) bool { return old.tick < confirmedTick-Window })
		for i := range h.announced[kind] {
			h.announced[kind][i].matched = false
		}
	}
	for i, e := range all {
		if e.matched {
			continue
		}
		fresh.Add(e.Event)
		if i >= settled {
			h.announced[e.Kind] = append(h.announced[e.Kind], e)
		}
	}
	h.confirmed = all[:0]
}

func (h *herald) pair(e *timed, exactly, settled bool) {
	if e.matched {
		return
	}
	list := &h.announced[e.Kind]
	i := slices.IndexFunc(*list, func(old timed) bool { return !old.matched && (!exactly || old.tick == e.tick && old.Event == e.Event) })
	switch {
	case i < 0:
		return
	case settled:
		*list = slices.Delete(*list, i, i+1)
	default:
		e.matched = true
		(*list)[i] = *e
	}
	e.matched = true
}
