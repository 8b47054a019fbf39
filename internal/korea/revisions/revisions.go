// Package revisions holds the shooter's rules as each release had them, in files that never change.
package revisions

import (
	"bytes"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"sync"

	"eaglesnake/internal/korea/campaign"
	"eaglesnake/internal/korea/shooter"
)

//go:embed 1 2
var files embed.FS

var first, second = thaw("1"), thaw("2")

// First returns the rules of version 0.1.0.
func First() campaign.Revision { return first }

// Second returns the rules of version 0.2.0.
func Second() campaign.Revision { return second }

// Newest returns the rules that a new game has.
func Newest() campaign.Revision { return second }

const rulesFile, missionsFile = "rules.json", "missions.json"

func stageFile(index int) string { return fmt.Sprintf("stage%d.json", index+1) }

// Freeze returns the files of a revision's folder, by name.
func Freeze(r campaign.Revision) (folder map[string][]byte, err error) {
	folder = map[string][]byte{}
	folder[rulesFile], err = json.MarshalIndent(r, "", "\t")
	for i := 0; i < len(r.Stages) && err == nil; i++ {
		folder[stageFile(i)], err = json.Marshal(r.Stages[i]())
	}
	if r.Missions != nil && err == nil {
		folder[missionsFile], err = json.Marshal(r.Missions())
	}
	return folder, err
}

func thaw(folder string) campaign.Revision {
	r := read[campaign.Revision](folder + "/" + rulesFile)
	stages, _ := fs.Glob(files, folder+"/stage*") // the pattern is well formed
	for i := range stages {
		r.Stages = append(r.Stages, sync.OnceValue(func() shooter.Stage { return read[shooter.Stage](folder + "/" + stageFile(i)) }))
	}
	if _, err := fs.Stat(files, folder+"/"+missionsFile); err == nil {
		r.Missions = sync.OnceValue(func() []campaign.Mission { return read[[]campaign.Mission](folder + "/" + missionsFile) })
	}
	return r
}

// read panics on a field that the tables no longer have, which would otherwise change the game unseen.
func read[T any](name string) (value T) {
	data, err := files.ReadFile(name)
	if err == nil {
		decoder := json.NewDecoder(bytes.NewReader(data))
		decoder.DisallowUnknownFields()
		err = decoder.Decode(&value)
	}
	if err != nil {
		panic(fmt.Sprintf("%s: %v", name, err))
	}
	return value
}
