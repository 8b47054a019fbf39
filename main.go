// Eaglesnake is an arcade cabinet that holds Korea 1942 and Greedy Snake.
package main

import (
	"os"

	"eaglesnake/game"
	"eaglesnake/internal/cli"
)

func main() {
	os.Exit(cli.Run(os.Args[1:], os.Stdout, os.Stderr, game.Run))
}
