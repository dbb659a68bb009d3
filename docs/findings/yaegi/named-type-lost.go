// goconform reproducer, format 1
// rule:    map.key.dynamic-type
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   wrong output with {interface, interface key, map store, named type}
// problem: printed "1", want "2"
// want:    | 2
// got:     | 1

package main

type Name int

func main() {
	m := make(map[interface{}]int)
	m[0] = 0
	m[Name(0)] = 0
	println(len(m))
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n2\ngot:")
}
