// goconform reproducer, format 1
// rule:    embed.depth
// tier:    language
// target:  gccgo
// version: gccgo (Debian 12.2.0-14+deb12u1) 12.2.0
// release: Go 1.18
// checks:  64-bit implementation
// seed:    1
// cause:   wrong output with {comma-ok assertion, embedded field, interface, struct, value receiver}
// fault:   wrong output
// problem: printed "true", want "false"
// want:    | false
// got:     | true

package main

type Outer struct {
	Left
	Right
}

type Left int

func (r Left) n() int { return 0 }

type Right struct{ n int }

func main() {
	var _, ok = interface{}(Outer{}).(interface{ n() int })
	println(ok)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\nfalse\ngot:")
}
