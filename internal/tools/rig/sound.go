package rig

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
)

// SoundServer is a private PulseAudio, whose only output is a null sink named test.
type SoundServer struct {
	dir     string
	process *exec.Cmd
}

// StartSoundServer returns once the server answers.
func StartSoundServer() (*SoundServer, error) {
	dir, err := os.MkdirTemp("", "pulse") // a socket's path must be short
	if err != nil {
		return nil, err
	}
	s := &SoundServer{dir: dir}
	s.process = s.InReach(exec.Command("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+s.Socket(),
		"-L", "module-null-sink sink_name=test rate=48000 format=float32le norewinds=1"))
	if err := s.process.Start(); err != nil {
		return nil, errors.Join(err, os.RemoveAll(dir))
	}
	if err := Await("the sound server", func() bool { return s.InReach(exec.Command("pactl", "info")).Run() == nil }); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// Socket returns the path that the server listens on.
func (s *SoundServer) Socket() string { return filepath.Join(s.dir, "socket") }

// InReach has a command use the server, and returns it.
func (s *SoundServer) InReach(cmd *exec.Cmd) *exec.Cmd {
	cmd.Env = append(cmd.Environ(), "PULSE_SERVER=unix:"+s.Socket(), "HOME="+s.dir, "XDG_RUNTIME_DIR="+s.dir)
	return cmd
}

// Close kills the server. Closing it again does no harm.
func (s *SoundServer) Close() {
	_, _, _ = s.process.Process.Kill(), s.process.Wait(), os.RemoveAll(s.dir)
}
