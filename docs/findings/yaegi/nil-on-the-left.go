// goconform reproducer, format 1
// rule:    program.mixed
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   wrong output with {nil slice test, range slice, result, variadic call}
// problem: printed "0", want nothing more
// want:    | 0
// got:     | 0
// got:     | 0

package main

func all1(_ int, xs ...int) []int { return xs }

func main() {
	v18 := all1(0, 0, 0)
	for range v18 {
		println(0)
		if nil != v18 {
			break
		}
	}
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n0\ngot:")
}
