// goconform reproducer, format 1
// rule:    program.strings
// tier:    language
// target:  gccgo
// version: gccgo (Debian 12.2.0-14+deb12u1) 12.2.0
// seed:    1
// cause:   wrong output with {range string}
// problem: printed "105", want "120"
// want:    | 115
// want:    | 120
// got:     | 115
// got:     | 105

package main

func main() {
	v3 := "sx"
	for _, w5 := range v3 {
		v3 = "fi"
		println(w5)
	}
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n115\n120\ngot:")
}
