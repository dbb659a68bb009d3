// goconform reproducer, format 1
// rule:    array.call-copies
// tier:    language
// target:  go:1.14
// version: go1.14.14 linux/amd64
// release: Go 1.14
// checks:  64-bit implementation
// seed:    1
// cause:   wrong output with {array, result, struct}
// fault:   wrong output
// problem: printed "4624352", want "0"
// message: The collector was marking. For that, use GOGC=off GOMAXPROCS=1 go run marking.go FILE, where marking.go is:
// message: package main; import "runtime"; var _ = func() int {
// message: runtime.GC(); b := make([]*int, 1<<25); go func() { for { runtime.GC(); runtime.KeepAlive(b) } }(); runtime.Gosched(); runtime.Gosched()
// message: return 0 }()
// want:    | 0
// got:     | 4624352

package main

type Link struct {
	A int
	B *int
}

//go:noinline
func build1() [2]Link { return a }

var a [2]Link

func main() {
	a = build1()
	b := a
	println(b[0].A)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n0\ngot:")
}
