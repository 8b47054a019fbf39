// Command serve serves a folder on loopback, as any plain file host would.
package main

import (
	"flag"
	"log"
	"net"
	"net/http"
	"strconv"
)

func main() {
	log.SetFlags(0)
	port := flag.Int("port", 8080, "the port to listen on")
	flag.Parse()
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(*port)))
	if err != nil {
		log.Fatal(err)
	}
	log.Printf("Serving %s at http://%s/", flag.Arg(0), listener.Addr())
	log.Fatal(http.Serve(listener, http.FileServer(http.Dir(flag.Arg(0)))))
}
