// goconform reproducer, format 1
// rule:    channel.copy
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// release: Go 1.18
// checks:  64-bit implementation
// seed:    1
// cause:   wrong output with {receive, send, struct}
// fault:   wrong output
// problem: printed "1", want "0"
// want:    | 0
// got:     | 1

package main

func main() {
	x := struct{ f int }{f: 1}
	c := make(chan int, 1)
	c <- 0
	x.f = <-c
	println(x.f)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n0\ngot:")
}
