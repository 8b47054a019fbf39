//go:build !js

package cli

import (
	"fmt"
	"io"
	"io/fs"
	"net"
	"os"

	"eaglesnake/internal/netplay/relay"
	"eaglesnake/internal/platform"
	"eaglesnake/internal/replay"
)

// relay runs one until the program is asked to stop.
func (c call) relay(stdout io.Writer) error {
	var site fs.FS
	if c.site != "" {
		root, err := os.OpenRoot(c.site) // which no link can lead out of
		if err != nil {
			return replay.FileError(c.site, err)
		}
		defer root.Close()
		if _, err := root.Stat("index.html"); err != nil {
			return fmt.Errorf("%s has no index.html; -web takes the folder of the browser's build", c.site)
		}
		site = root.FS()
	}
	stopping, release := platform.Stopping()
	defer release()
	listener, err := net.Listen("tcp", c.listen)
	if err != nil {
		return err
	}
	fmt.Fprintln(stdout, "listening on", listener.Addr())
	return relay.Serve(stopping, listener, site)
}
