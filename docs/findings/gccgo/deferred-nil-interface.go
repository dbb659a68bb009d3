// goconform reproducer, format 1
// rule:    method.value.nil-operand
// tier:    language
// target:  gccgo
// version: gccgo (Debian 12.2.0-14+deb12u1) 12.2.0
// release: Go 1.18
// checks:  64-bit implementation
// seed:    1
// cause:   missing panic with {defer, interface, interface method}
// fault:   missing panic
// problem: printed "", want a panic: runtime error: invalid memory address or nil pointer dereference
// message: runtime error: invalid memory address or nil pointer dereference
// message: [signal SIGSEGV: segmentation violation code=0x1 addr=0x8 pc=0x561a470d47bb]
// message:
// message: goroutine 1 [running]:
// message: main.main
// message: ./conform.go:7
// want:    | (panics)
// got:     |
// got:     | (panics)

package main

func main() {
	var x interface{ m() }
	defer x.m()
	println("")
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n(panics)\ngot:")
}
