// goconform reproducer, format 1
// rule:    program.strings
// tier:    language
// target:  sh4:libgodc.a
// version: libgodc.a on an emulated SH-4
// seed:    1
// cause:   timeout with {range string}
// problem: did not end: a range over a string does not end
// message: a range over a string does not end
// got:     | (does not end)

package main

func main() {
	for range "h\xff" {
	}
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
