// goconform reproducer, format 1
// rule:    struct.tag.identity
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// release: Go 1.18
// checks:  64-bit implementation
// seed:    1
// cause:   wrong output with {comma-ok assertion, empty struct, interface, switch}
// fault:   wrong output
// problem: printed nothing more, want "0"
// want:    | 0

package main

func main() {
	switch interface{}(struct{}{}).(type) {
	case struct{}:
		println(0)
	}
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n0\ngot:")
}
