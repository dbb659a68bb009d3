// goconform reproducer, format 1
// rule:    program.iterators
// tier:    language
// target:  go:1.23.0
// version: go1.23.0 linux/amd64
// release: Go 1.23
// checks:  64-bit implementation
// seed:    182504
// cause:   wrong output with {defer, nil interface test, panic, range func, recover}
// fault:   wrong output
// problem: printed "true", want "false"
// fails:   with -gcflags=-N
// fails:   with -gcflags=-l
// want:    | true
// want:    | false
// got:     | true
// got:     | true

package main

func recovered() { println(recover() != nil) }

func main() {
	defer recovered()
	for range func(yield func() bool) { yield() } {
		defer recovered()
	}
	panic(0)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ntrue\nfalse\ngot:")
}
