// goconform reproducer, format 1
// rule:    interface.assert.miss-gives-zero
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// release: Go 1.18
// checks:  64-bit implementation
// seed:    1
// cause:   wrong output with {comma-ok assertion, interface, tuple assignment}
// fault:   wrong output
// problem: printed "1 false", want "0 false"
// want:    | 0 false
// got:     | 1 false

package main

func main() {
	v, ok := 1, true
	v, ok = interface{}(nil).(int)
	println(v, ok)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n0 false\ngot:")
}
