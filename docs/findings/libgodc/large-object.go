// goconform reproducer, format 1
// rule:    gc.reach.any-size
// tier:    language
// target:  sh4:libgodc.a
// version: libgodc.a on an emulated SH-4
// seed:    1
// cause:   wrong output with {collection, large object}
// problem: printed "0", want "1"
// want:    | 1
// got:     | 0

package main

var s []map[int]int
var sink2 []int

func main() {
	s = make([]map[int]int, 16386)
	s[0] = map[int]int{0: 1}
	//goconform:collect
	//goconform:collect
	sink2 = make([]int, 1)
	println(s[0][0])
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n1\ngot:")
}
