//go:build linux

// Command badline makes 10.7.0.2 this machine's own address by way of a slow and lossy line, until its input is closed.
// Start it in a network namespace of its own, as "unshare -rn badline". It prints a line once it is ready.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"time"
	"unsafe"
)

func main() {
	log.SetFlags(0)
	delay := flag.Duration("delay", 60*time.Millisecond, "of a packet, each way")
	jitter := flag.Duration("jitter", 20*time.Millisecond, "the most that is added to that or taken from it, so packets may overtake")
	loss := flag.Float64("loss", 0, "the percentage of packets that are lost, each way")
	flag.Parse()
	line, err := open()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("ready")
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin) // any end of it will do
		os.Exit(0)
	}()
	for buffer := make([]byte, 1<<16); ; {
		n, err := line.Read(buffer)
		if err != nil {
			log.Fatal(err)
		}
		if n < 20 || buffer[0]>>4 != 4 || 100*rand.Float64() < *loss {
			continue
		}
		// Swapping the two addresses turns a packet round, and changes no checksum.
		packet := slices.Concat(buffer[:12], buffer[16:20], buffer[12:16], buffer[20:n])
		time.AfterFunc(*delay-*jitter+rand.N(2**jitter+1), func() { _, _ = line.Write(packet) }) // a failure is one more loss
	}
}

// open returns a TUN device that has the route to 10.7.0.2.
func open() (*os.File, error) {
	if cards, err := net.Interfaces(); err != nil || slices.ContainsFunc(cards, func(card net.Interface) bool { return card.Flags&net.FlagUp != 0 }) {
		return nil, errors.Join(errors.New("this is not a new network namespace"), err)
	}
	fd, err := syscall.Open("/dev/net/tun", syscall.O_RDWR, 0)
	if err != nil {
		return nil, err
	}
	request := struct {
		name  [syscall.IFNAMSIZ]byte
		flags uint16
		_     [22]byte
	}{flags: syscall.IFF_TUN | syscall.IFF_NO_PI}
	copy(request.name[:], "line")
	if _, _, errno := syscall.Syscall(syscall.SYS_IOCTL, uintptr(fd), syscall.TUNSETIFF, uintptr(unsafe.Pointer(&request))); errno != 0 {
		return nil, errno
	}
	ip := exec.Command("ip", "-batch", "-")
	ip.Stdin = strings.NewReader("link set lo up\naddress add 10.7.0.1/24 dev line\nlink set line up\n")
	if out, err := ip.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%w: %s", err, out)
	}
	return os.NewFile(uintptr(fd), "line"), nil
}
