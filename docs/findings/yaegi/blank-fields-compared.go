// goconform reproducer, format 1
// rule:    compare.struct
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   wrong output with {compare struct, struct}
// problem: printed "false", want "true"
// want:    | true
// got:     | false

package main

type S struct{ _ int }

func main() {
	println(S{1} == S{})
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ntrue\ngot:")
}
