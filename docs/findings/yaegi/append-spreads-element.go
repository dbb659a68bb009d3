// goconform reproducer, format 1
// rule:    slice.append.slice-as-element
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   wrong output with {append, interface}
// problem: printed "0", want "1"
// want:    | 1
// got:     | 0

package main

func main() {
	var s []interface{}
	println(len(append(s, []interface{}{})))
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n1\ngot:")
}
