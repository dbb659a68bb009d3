// goconform reproducer, format 1
// rule:    gc.map.pointer-keys
// tier:    language
// target:  sh4:libgodc.a
// version: libgodc.a on an emulated SH-4
// seed:    1
// cause:   wrong output with {collection, pointer key}
// problem: printed "0", want "1"
// want:    | 1
// got:     | 0

package main

var p *int
var m map[*int]int

func main() {
	p = new(int)
	m = map[*int]int{}
	m[p] = 1
	//goconform:collect
	println(m[p])
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n1\ngot:")
}
