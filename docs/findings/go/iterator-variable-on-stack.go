// goconform reproducer, format 1
// rule:    iterator.fresh-variables
// tier:    language
// target:  go:1.23.0
// version: go1.23.0 linux/amd64
// release: Go 1.23
// checks:  64-bit implementation
// seed:    1
// cause:   wrong output with {address, array, call, range func}
// fault:   wrong output
// problem: printed "4393365", want "0"
// want:    | true
// want:    | 0
// got:     | true
// got:     | 4393365

package main

func main() {
	var kept [1]*int
	for _, v := range func(yield func(int, int) bool) { println(yield(0, 0)) } {
		v := v
		kept[0] = &v
	}
	println(*kept[0])
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ntrue\n0\ngot:")
}
