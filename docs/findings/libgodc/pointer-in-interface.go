// goconform reproducer, format 1
// rule:    compare.interfaces
// tier:    language
// target:  sh4:libgodc.a
// version: libgodc.a on an emulated SH-4
// seed:    1
// cause:   wrong output with {pointer in interface}
// problem: printed "true", want "false"
// want:    | false
// got:     | true

package main

var twins [2]int
var a interface{}
var b *int

func main() {
	a = &twins[0]
	b = &twins[1]
	println(a == b)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\nfalse\ngot:")
}
