// goconform reproducer, format 1
// rule:    program.mixed
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   wrong output with {empty struct}
// problem: printed "0", want "1"
// want:    | 1
// got:     | 0

package main

func main() {
	v4, v2 := struct{}{}, 1
	_ = v4
	println(v2)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n1\ngot:")
}
