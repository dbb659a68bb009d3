// goconform reproducer, format 1
// rule:    gc.data.not-a-pointer
// tier:    language
// target:  sh4:libgodc.a
// version: libgodc.a on an emulated SH-4
// seed:    1
// cause:   wrong output with {collection, measured address}
// problem: printed "H\xd0V\x8c", want "(\xd06\x8c"
// want:    | (\xd06\x8c
// got:     | H\xd0V\x8c

package main

var p *int
var sink2 *int
var a int
var d string

func main() {
	p = new(int)
	sink2 = p
	//goconform:measure a = address(p)
	d = string([]byte{byte(a), byte(a >> 8), byte(a >> 16), byte(a >> 24)})
	//goconform:collect
	println(d)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n(\\xd06\\x8c\ngot:")
}
