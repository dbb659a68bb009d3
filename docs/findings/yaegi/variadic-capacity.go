// goconform reproducer, format 1
// rule:    slice.variadic.fresh-array
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   wrong output with {cap, variadic call}
// problem: printed "4", want "3"
// want:    | 3
// got:     | 4

package main

func f(s ...int) { println(cap(s)) }

func main() {
	f(0, 0, 0)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n3\ngot:")
}
