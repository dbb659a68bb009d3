// goconform reproducer, format 1
// rule:    array.call-copies
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   wrong output with {array, call, defer}
// problem: printed "1", want "0"
// want:    | 0
// got:     | 1

package main

func main() {
	a := [1]int{}
	defer func(b [1]int) { println(b[0]) }(a)
	a[0] = 1
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n0\ngot:")
}
