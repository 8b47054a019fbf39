package main

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// cpuTime returns how much processor time a running program has had.
func cpuTime(program *exec.Cmd) time.Duration {
	const clockTick = 10 * time.Millisecond
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", program.Process.Pid))
	_, rest, _ := strings.Cut(string(stat), ") ")
	fields := strings.Fields(rest)
	if len(fields) < 13 {
		return 0
	}
	user, _ := strconv.Atoi(fields[11])
	system, _ := strconv.Atoi(fields[12])
	return time.Duration(user+system) * clockTick
}

// The kernel's names for a program's resident memory, now and at its peak.
const resident, peak = "VmRSS:", "VmHWM:"

// memory returns a figure of a running program's, in MiB, or 0 if it has ended.
func memory(program *exec.Cmd, figure string) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", program.Process.Pid))
	_, rest, _ := strings.Cut(string(status), figure)
	var kib float64
	_, _ = fmt.Sscan(rest, &kib)
	return kib / 1024
}
