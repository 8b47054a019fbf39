// Eaglesnake is an arcade cabinet that holds Korea 1942 and Greedy Snake.
package main

import (
	"os"

	"eaglesnake/game"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/netplay/nearby"
	"eaglesnake/internal/platform"
	"eaglesnake/internal/platform/startdir"
)

func main() {
	startdir.Restore()
	platform.AttachConsole()
	os.Exit(cli.Run(os.Args[1:], os.Stdout, os.Stderr, openWindow))
}

func openWindow(launch cli.Launch) error {
	launch.Reach = nearby.Network
	err := game.Run(launch)
	if err != nil {
		platform.Alert(err)
	}
	return err
}
