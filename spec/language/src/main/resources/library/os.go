// Package os ends the program and writes to its two streams, which go into one transcript.
package os

import "internal/host"

type File struct{ descriptor uintptr }

var (
	Stdout = &File{1}
	Stderr = &File{2}
)

// Args has no arguments, after a name that may be any.
var Args = []string{"program"[host.Unknown("the name of the program", 0):]}

func (f *File) Fd() uintptr { return f.checked().descriptor }

func (f *File) Write(b []byte) (int, error) { return f.WriteString(string(b)) }

func (f *File) WriteString(s string) (int, error) {
	f.checked()
	return host.Write(s), nil
}

func (f *File) checked() *File {
	if f == nil || f.descriptor == 0 {
		host.Refuse("a file other than os.Stdout and os.Stderr")
	}
	return f
}

func Exit(code int) { host.Exit(code) }

// Getenv finds nothing, and a judge takes it that a target may find anything.
func Getenv(key string) string {
	return key[:host.Unknown("the environment", 0)]
}
