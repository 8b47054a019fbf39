package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
)

// build writes the pictures that prefixes select into outDir. With no prefixes
// it writes them all and prunes the rest.
func build(srcDir, outDir string, prefixes []string) error {
	pictures, err := catalogue(srcDir)
	if err != nil {
		return err
	}
	if len(prefixes) > 0 {
		pictures, err = choose(pictures, prefixes)
		if err != nil {
			return err
		}
		return saveAll(pictures, outDir)
	}
	if err := saveAll(pictures, outDir); err != nil {
		return err
	}
	return prune(outDir, pictures)
}

// choose keeps the pictures whose names start with one of prefixes. A prefix
// that matches nothing is an error, since it is most likely a typo.
func choose(pictures []picture, prefixes []string) ([]picture, error) {
	for _, prefix := range prefixes {
		if !slices.ContainsFunc(pictures, func(p picture) bool { return strings.HasPrefix(p.file, prefix) }) {
			return nil, fmt.Errorf("no picture's name starts with %q", prefix)
		}
	}
	return slices.DeleteFunc(slices.Clone(pictures), func(p picture) bool {
		return !slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(p.file, prefix) })
	}), nil
}

// saveAll saves the pictures, one per processor at a time. A failure does not
// stop the others, and a cause that many share is reported once.
func saveAll(pictures []picture, dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	errs := make([]error, len(pictures))
	slots := make(chan struct{}, runtime.GOMAXPROCS(0))
	var running sync.WaitGroup
	for i, p := range pictures {
		slots <- struct{}{}
		running.Go(func() {
			errs[i] = p.save(dir)
			<-slots
		})
	}
	running.Wait()
	errs = slices.DeleteFunc(errs, func(err error) bool { return err == nil })
	return errors.Join(slices.Compact(errs)...)
}

// prune removes the PNG and JPEG files in dir that are not among pictures.
func prune(dir string, pictures []picture) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		name := entry.Name()
		ext := filepath.Ext(name)
		if ext != ".png" && ext != ".jpg" || slices.ContainsFunc(pictures, func(p picture) bool { return p.file == name }) {
			continue
		}
		if err := os.Remove(filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	return nil
}
