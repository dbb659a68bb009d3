// goconform reproducer, format 1
// rule:    channel.range
// tier:    language
// target:  gccgo
// version: gccgo (Debian 12.2.0-14+deb12u1) 12.2.0
// release: Go 1.18
// checks:  64-bit implementation
// seed:    1
// cause:   wrong output with {close, range chan, send}
// fault:   wrong output
// problem: ended with a deadlock, want exit status 0
// message: all goroutines are asleep - deadlock!
// got:     | (deadlocks)

package main

func main() {
	c := make(chan int, 1)
	c <- 0
	for range c {
		close(c)
		c = nil
	}
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
