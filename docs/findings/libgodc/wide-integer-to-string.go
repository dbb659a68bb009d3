// goconform reproducer, format 1
// rule:    string.convert.from-invalid-integer
// tier:    language
// target:  sh4:libgodc.a
// version: libgodc.a on an emulated SH-4
// seed:    1
// cause:   wrong output with {integer to string}
// problem: printed "g", want "\xef\xbf\xbd"
// want:    | \xef\xbf\xbd
// got:     | g

package main

var n1 int64
var s string

func main() {
	n1 = 4294967399
	s = string(n1)
	println(s)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n\\xef\\xbf\\xbd\ngot:")
}
