// Command freeze writes the campaign's tables as a released revision. It runs in the root of the repository.
//
// Usage: freeze NUMBER
package main

import (
	"log"
	"os"
	"path/filepath"
	"strconv"

	"eaglesnake/internal/korea/campaign"
	"eaglesnake/internal/korea/revisions"
)

func main() {
	log.SetFlags(0)
	number, err := strconv.Atoi(os.Args[len(os.Args)-1])
	if err != nil || len(os.Args) != 2 {
		log.Fatal("usage: freeze NUMBER")
	}
	if err := freeze(filepath.Join("internal/korea/revisions", strconv.Itoa(number))); err != nil {
		log.Fatal(err)
	}
}

// freeze refuses a folder that exists, so it cannot rewrite a released revision.
func freeze(folder string) error {
	files, err := revisions.Freeze(campaign.Draft())
	if err != nil {
		return err
	}
	if err := os.Mkdir(folder, 0o777); err != nil {
		return err
	}
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o666); err != nil {
			return err
		}
	}
	return nil
}
