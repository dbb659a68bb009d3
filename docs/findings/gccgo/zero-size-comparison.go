// goconform reproducer, format 1
// rule:    slice.index.bounds
// tier:    language
// target:  gccgo
// version: gccgo (Debian 12.2.0-14+deb12u1) 12.2.0
// seed:    1
// cause:   missing panic with {compare struct, empty struct}
// problem: printed "true", want a panic: runtime error: index out of range [0] with length 0
// want:    | (panics)
// got:     | true

package main

func main() {
	println(make([]struct{}, 0)[0] == struct{}{})
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n(panics)\ngot:")
}
