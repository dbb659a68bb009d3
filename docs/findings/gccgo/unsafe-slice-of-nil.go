// goconform reproducer, format 1
// rule:    unsafe.slice.checks
// tier:    language
// target:  gccgo
// version: gccgo (Debian 12.2.0-14+deb12u1) 12.2.0
// release: Go 1.18
// checks:  64-bit implementation
// seed:    1
// cause:   missing panic with {unsafe slice}
// fault:   missing panic
// problem: went on, want a panic: runtime error: unsafe.Slice: ptr is nil and len is not zero
// want:    | (panics)

package main

import "unsafe"

func main() {
	_ = unsafe.Slice((*struct{})(nil), 1)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n(panics)\ngot:")
}
