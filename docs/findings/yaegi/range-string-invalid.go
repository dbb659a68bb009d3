// goconform reproducer, format 1
// rule:    string.range.invalid
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   wrong output with {range string}
// problem: printed "3 65533", want "1 65533"
// want:    | 0 65533
// want:    | 1 65533
// got:     | 0 65533
// got:     | 3 65533

package main

func main() {
	for i, r := range "\xff\x81" {
		println(i, r)
	}
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n0 65533\n1 65533\ngot:")
}
