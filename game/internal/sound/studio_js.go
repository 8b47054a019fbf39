package sound

import (
	"syscall/js"

	"eaglesnake/internal/audio/synth"
	"eaglesnake/internal/platform/page"
)

// reelBlocks is how much music is made at a time: two seconds.
const reelBlocks = 2 * synth.Rate / blockFrames

// Studio fills a Speaker's orders for effects and music, for ever. It runs in a browser's worker, where it can take its time.
func Studio() {
	all, rehearsed := recipes(), 0
	var pieces [2]music // one fades while the next begins
	offer := func(name string, fill func(order js.Value) any) {
		page.Call("offer", name, js.FuncOf(func(_ js.Value, order []js.Value) any { return fill(order[0]) }))
	}
	offer("effect", func(cue js.Value) any {
		var parts []any
		for _, clip := range render(Cue(cue.Int()), all[cue.Int()]).clips {
			parts = append(parts, page.Array(bytesOf(clip.middle)), page.Array(bytesOf(clip.side)))
		}
		return parts
	})
	offer("rehearse", func(track js.Value) any {
		rehearsed++
		pieces[rehearsed%len(pieces)] = rehearse(Track(track.String()))
		return rehearsed
	})
	offer("music", func(number js.Value) any {
		blocks := make([][blockFrames]synth.Frame, reelBlocks)
		for i := 0; i < len(blocks) && rehearsed-number.Int() < len(pieces); i++ {
			blocks[i] = *pieces[number.Int()%len(pieces)].Next()
		}
		return []any{page.Array(bytesOf(blocks))}
	})
	select {}
}
