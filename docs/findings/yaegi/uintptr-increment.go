// goconform reproducer, format 1
// rule:    program.arithmetic
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   wrong output with {constants only}
// problem: printed nothing more, want "0"
// want:    | 0

package main

var g1 uintptr

func main() {
	g1++
	println(0)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n0\ngot:")
}
