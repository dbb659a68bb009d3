// goconform reproducer, format 1
// rule:    literal.length
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   wrong output with {constants only}
// problem: printed "4", want "3"
// want:    | 3
// got:     | 4

package main

func main() {
	println(len([...]int{2: 0, 0: 0, 0}))
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n3\ngot:")
}
