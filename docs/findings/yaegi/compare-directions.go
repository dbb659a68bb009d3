// goconform reproducer, format 1
// rule:    channel.identity
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// release: Go 1.18
// checks:  64-bit implementation
// seed:    1
// cause:   rejected (invalid operation: mismatched types and chan) with {compare chan}
// fault:   rejected
// problem: did not build: invalid operation: mismatched types <-chan int and chan int
// message: invalid operation: mismatched types <-chan int and chan int
// message: conform.go:5:18: invalid operation: mismatched types <-chan int and chan int
// want:    | false false
// got:     | (does not build)

package main

func main() {
	a, b := make(chan int), make(chan int)
	println(a == b, (<-chan int)(nil) == a)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\nfalse false\ngot:")
}
