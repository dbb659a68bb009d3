// goconform reproducer, format 1
// rule:    map.key.unhashable
// tier:    language
// target:  gccgo
// version: gccgo (Debian 12.2.0-14+deb12u1) 12.2.0
// seed:    1
// cause:   missing panic with {interface, interface key, map read, named type}
// problem: printed "0", want a panic: runtime error: hash of unhashable type func()
// want:    | (panics)
// got:     | 0

package main

type Key interface{}

func main() {
	println(make(map[Key]int)[func() {}])
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n(panics)\ngot:")
}
