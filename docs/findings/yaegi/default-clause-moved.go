// goconform reproducer, format 1
// rule:    program.control-flow
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   wrong output with {switch}
// problem: printed nothing more, want "0"
// want:    | 0

package main

func main() {
	switch 0 {
	default:
		fallthrough
	case 1:
		println(0)
	}
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n0\ngot:")
}
