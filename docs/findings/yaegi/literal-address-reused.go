// goconform reproducer, format 1
// rule:    value.new-is-fresh
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   wrong output with {array, range array}
// problem: printed "1", want "0"
// want:    | 0
// got:     | 1

package main

func main() {
	var made [2]*[1]int
	for i := range made {
		p := &[1]int{}
		*p = [1]int{i}
		made[i] = p
	}
	println(made[0][0])
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n0\ngot:")
}
