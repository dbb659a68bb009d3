// goconform reproducer, format 1
// rule:    slice.variadic.none-is-nil
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   wrong output with {nil slice test, variadic call}
// problem: printed "false", want "true"
// want:    | true
// got:     | false

package main

func main() {
	func(s ...int) { println(s == nil) }()
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ntrue\ngot:")
}
