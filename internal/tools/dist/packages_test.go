//go:build distcheck

// These tests install and play the packages in dist/. `make dist-check` runs them.

package main

import (
	"debug/macho"
	"debug/pe"
	"encoding/xml"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"eaglesnake/internal/cli"
)

func inRepository(t *testing.T, path ...string) string {
	t.Helper()
	absolute, err := filepath.Abs(filepath.Join("../../..", filepath.Join(path...)))
	check(t, err)
	return absolute
}

// unpack returns a new folder with a package's contents.
func unpack(t *testing.T, name string) string {
	t.Helper()
	dir, archive := t.TempDir(), inRepository(t, "dist", name)
	if strings.HasSuffix(name, ".zip") {
		run(t, "unzip", "-d", dir, archive)
	} else {
		run(t, "tar", "--strip-components=1", "-C", dir, "-xf", archive)
	}
	return dir
}

func linuxProgram(t *testing.T, arch string) string {
	t.Helper()
	return filepath.Join(unpack(t, packageName("linux", arch, ".tar.gz")), "eaglesnake")
}

// agreesWithLinux has a program verify a replay made by the amd64 Linux build, and wants the same result.
func agreesWithLinux(t *testing.T, env []string, words ...string) {
	t.Helper()
	recorded := filepath.Join(t.TempDir(), "game.esr")
	want := run(t, linuxProgram(t, "amd64"), "autoplay", "korea-campaign", "-seed", "1", "-max-ticks", "20000", "-out", recorded)
	got, err := output(env, words[0], append(words[1:], "verify", recorded)...)
	if err != nil || got != want {
		t.Errorf("verify printed %q (%v), want %q", got, err, want)
	}
}

func TestChecksumsHoldAndASecondBuildIsTheSame(t *testing.T) {
	again := t.TempDir()
	check(t, release(again, false))
	t.Chdir(inRepository(t, "dist"))
	run(t, "sha256sum", "--check", "SHA256SUMS")
	run(t, "cmp", "SHA256SUMS", filepath.Join(again, "SHA256SUMS"))
}

func TestTheDebInstallsAndPlaysForAnOrdinaryUser(t *testing.T) {
	need(t, "dpkg", "lintian", "desktop-file-validate", "update-mime-database", "gio", "xmessage")
	if os.Geteuid() != 0 {
		t.Fatal("only root can install the package")
	}
	if exec.Command("dpkg", "--status", "eaglesnake").Run() == nil {
		t.Fatal("eaglesnake is installed already, and this test would remove it")
	}
	archive := inRepository(t, "dist", debName("amd64"))
	t.Log(run(t, "lintian", "--fail-on", "error", archive))
	t.Cleanup(func() { run(t, "dpkg", "--purge", "eaglesnake") })
	run(t, "dpkg", "--install", archive)
	const entry = "/usr/share/applications/eaglesnake.desktop"
	if complaints := run(t, "dpkg", "--verify", "eaglesnake") + run(t, "desktop-file-validate", entry); complaints != "" {
		t.Error(complaints)
	}

	const nobody = 65534
	home, err := os.MkdirTemp("", "eaglesnake-home") // only its owner can enter a test's own folder
	check(t, err)
	t.Cleanup(func() { os.RemoveAll(home) })
	check(t, os.Chown(home, nobody, nobody))
	d, data := newDesk(t), filepath.Join(home, ".config", "eaglesnake")
	asNobody := func(program string, args ...string) *exec.Cmd {
		cmd := d.Command(program, args...)
		cmd.Dir, cmd.Env = "/", append(cmd.Env, "HOME="+home, "XDG_CONFIG_HOME=")
		cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
		return cmd
	}
	recorded := d.play(asNobody("/usr/games/eaglesnake"), data)
	run(t, "/usr/games/eaglesnake", "verify", recorded)

	nameless := filepath.Join(home, "nameless")
	run(t, "cp", recorded, nameless)
	for _, path := range []string{recorded, nameless} {
		wantIn(t, run(t, "gio", "info", "-a", "standard::content-type", path), "application/x-eaglesnake-replay")
	}
	check(t, asNobody("gio", "open", recorded).Run())
	d.close(d.window("Korea 1942 (replay) - Eagle & Snake"))

	broken := asNobody("/usr/games/eaglesnake")
	broken.Env = append(broken.Env, "__GLX_VENDOR_LIBRARY_NAME=none", "LIBGL_DRIVERS_PATH="+home)
	d.seesFailure(broken, data)
}

func TestTheArm64BuildVerifiesAReplay(t *testing.T) {
	need(t, "qemu-aarch64")
	agreesWithLinux(t, nil, "qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", linuxProgram(t, "arm64"))
}

// newWine returns the environment of a new Wine prefix.
func newWine(t *testing.T) []string {
	t.Helper()
	need(t, "wine", "wineserver", "x86_64-w64-mingw32-ld")
	dir := t.TempDir()
	env := []string{"WINEPREFIX=" + filepath.Join(dir, "prefix"), "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe="}
	t.Cleanup(func() {
		_, _ = output(env, "wineserver", "--kill") // this prefix's, which may have gone already
		_, _ = output(env, "wineserver", "--wait")
	})
	boot := exec.Command("wine", "wineboot", "--init")
	boot.Env = append(os.Environ(), env...)
	check(t, boot.Run())

	// Go needs a library of Windows 10 that Wine 8 lacks. An older function does the same job.
	const exports = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng=advapi32.SystemFunction036\n"
	definition, object := filepath.Join(dir, "exports.def"), filepath.Join(dir, "empty.o")
	library := filepath.Join(dir, "prefix/drive_c/windows/system32/bcryptprimitives.dll")
	check(t, os.WriteFile(definition, []byte(exports), 0o666))
	run(t, "x86_64-w64-mingw32-as", os.DevNull, "-o", object)
	run(t, "x86_64-w64-mingw32-ld", "--shared", "-e", "0", "-o", library, object, definition)
	return env
}

func TestTheExePlaysUnderWine(t *testing.T) {
	exe := filepath.Join(unpack(t, packageName("windows", "amd64", ".zip")), "eaglesnake.exe")
	image, err := pe.Open(exe)
	check(t, err)
	defer image.Close()
	if header := image.OptionalHeader.(*pe.OptionalHeader64); header.Subsystem != pe.IMAGE_SUBSYSTEM_WINDOWS_GUI {
		t.Error("the program would open a console")
	}
	resources, err := image.Section(".rsrc").Data()
	check(t, err)
	wantIn(t, strings.ToLower(strings.ReplaceAll(string(resources), "\x00", "")), "png\r\n", "permonitorv2", "productversion"+cli.Version)

	d, data, wine := newDesk(t), t.TempDir(), newWine(t)
	underWine := func(args ...string) *exec.Cmd {
		cmd := d.Command("wine", args...)
		cmd.Env = append(cmd.Env, wine...)
		return cmd
	}
	run(t, linuxProgram(t, "amd64"), "verify", d.play(underWine(exe, "-data", data), data))
	agreesWithLinux(t, wine, "wine", exe)

	broken := underWine("start", "/wait", "/unix", exe, "-data", data)
	broken.Env = append(broken.Env, "WINEDLLOVERRIDES=opengl32,d3d11,d3d12,dxgi=")
	d.seesFailure(broken, data)
}

func TestTheAppsAreWellFormed(t *testing.T) {
	for arch, cpu := range map[string]macho.Cpu{"arm64": macho.CpuArm64, "amd64": macho.CpuAmd64} {
		contents := filepath.Join(unpack(t, packageName("macos", arch, ".zip")), "Eagle & Snake.app", "Contents")
		var list struct {
			Keys   []string `xml:"dict>key"`
			Values []string `xml:"dict>string"`
		}
		check(t, xml.Unmarshal([]byte(run(t, "cat", filepath.Join(contents, "Info.plist"))), &list))
		value := func(key string) string { return list.Values[slices.Index(list.Keys, key)] }
		run(t, "test", "-s", filepath.Join(contents, "Resources", value("CFBundleIconFile")))
		path, err := exec.LookPath(filepath.Join(contents, "MacOS", value("CFBundleExecutable")))
		check(t, err)
		program, err := macho.Open(path)
		check(t, err)
		program.Close()
		if program.Cpu != cpu || value("CFBundleVersion") != cli.Version {
			t.Errorf("the %s app is version %s for %v", arch, value("CFBundleVersion"), program.Cpu)
		}
	}
}

func TestACloneInstallsAndPlays(t *testing.T) {
	clone, bin, data := t.TempDir(), t.TempDir(), t.TempDir()
	run(t, "git", "clone", "--depth=1", "file://"+inRepository(t), clone)
	_, err := output([]string{"GOBIN=" + bin}, "go", "-C", clone, "install", ".")
	check(t, err)
	check(t, os.RemoveAll(clone))
	d, program := newDesk(t), filepath.Join(bin, "eaglesnake")
	run(t, program, "verify", d.play(d.Command(program, "-data", data), data))
}
