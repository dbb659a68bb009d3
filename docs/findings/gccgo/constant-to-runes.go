// goconform reproducer, format 1
// rule:    string.convert.invalid-to-runes
// tier:    customary
// target:  gccgo
// version: gccgo (Debian 12.2.0-14+deb12u1) 12.2.0
// seed:    1
// cause:   deviation, wrong output with {string to slice}
// problem: printed "1310720", want "65533" (by custom, []rune decodes invalid UTF-8 as range does)
// want:    | 65533
// got:     | 1310720

package main

func main() {
	println([]rune("\xf5\x80\x80\x80")[0])
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n65533\ngot:")
}
