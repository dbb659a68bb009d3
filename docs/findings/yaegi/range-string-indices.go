// goconform reproducer, format 1
// rule:    string.range.code-points
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   wrong output with {range string}
// problem: printed "1", want "3"
// want:    | 0
// want:    | 3
// got:     | 0
// got:     | 1

package main

func main() {
	for i := range "\xee\x80\x82R" {
		println(i)
	}
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n0\n3\ngot:")
}
