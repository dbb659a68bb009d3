// goconform reproducer, format 1
// rule:    string.convert.empty-to-bytes
// tier:    language
// target:  sh4:libgodc.a
// version: libgodc.a on an emulated SH-4
// seed:    1
// cause:   wrong output with {string to bytes}
// problem: printed "true", want "false"
// want:    | false
// got:     | true

package main

var text1 = ""

func main() {
	println([]byte(text1) == nil)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\nfalse\ngot:")
}
