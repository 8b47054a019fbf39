// Package page calls the script that a browser runs the program in, which is in assets/web.
package page

import (
	"errors"
	"syscall/js"
)

// Call runs one of the script's functions. Its arguments are what js.ValueOf takes.
func Call(function string, args ...any) js.Value {
	return js.Global().Get("eaglesnake").Call(function, args...)
}

// Await runs one that returns a promise, and lets the page go on until that is settled. The error is the name of the script's.
func Await(function string, args ...any) (value js.Value, err error) {
	settled := make(chan struct{})
	kept := js.FuncOf(func(_ js.Value, result []js.Value) any {
		value = result[0]
		close(settled)
		return nil
	})
	defer kept.Release()
	broken := js.FuncOf(func(_ js.Value, reason []js.Value) any {
		err = errors.New(reason[0].Get("name").String())
		close(settled)
		return nil
	})
	defer broken.Release()
	Call(function, args...).Call("then", kept, broken)
	<-settled
	return value, err
}

// Bytes copies a Uint8Array.
func Bytes(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// Array copies bytes into a Uint8Array.
func Array(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

// Items returns those of an array.
func Items(array js.Value) []js.Value {
	items := make([]js.Value, array.Length())
	for i := range items {
		items[i] = array.Index(i)
	}
	return items
}

// Strings returns an array of them.
func Strings(array js.Value) (all []string) {
	for _, item := range Items(array) {
		all = append(all, item.String())
	}
	return all
}
