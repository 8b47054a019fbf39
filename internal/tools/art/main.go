// Command art rebuilds the pictures in assets/art: a PNG for every SVG sprite,
// and the ground, clouds, explosions and smoke that are painted by code.
//
// Usage, from the repository root:
//
//	go run ./internal/tools/art [NAME-PREFIX...]
//
// Given prefixes, it rebuilds only the pictures whose names start with one of
// them. Given none, it rebuilds everything and removes pictures that no longer
// have a source. On one machine, the same sources give the same bytes.
package main

import (
	"flag"
	"fmt"
	"os"
)

const (
	spriteDir = "assets/src/sprites"
	outputDir = "assets/art"
)

func main() {
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: go run ./internal/tools/art [NAME-PREFIX...]")
	}
	flag.Parse()
	if err := build(spriteDir, outputDir, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "art:", err)
		os.Exit(1)
	}
}
