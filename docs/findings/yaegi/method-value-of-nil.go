// goconform reproducer, format 1
// rule:    method.value.nil-operand
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// release: Go 1.18
// checks:  64-bit implementation
// seed:    1
// cause:   missing panic with {empty struct, indirection, method value}
// fault:   missing panic
// problem: printed "bound", want a panic: runtime error: invalid memory address or nil pointer dereference
// want:    | (panics)
// got:     | bound

package main

type T struct {
	A struct{}
}

func (r T) m() {}

var x *T

func main() {
	_ = x.m
	println("bound")
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n(panics)\ngot:")
}
