// goconform reproducer, format 1
// rule:    gc.interior.pointer
// tier:    language
// target:  sh4:libgodc.a
// version: libgodc.a on an emulated SH-4
// seed:    1
// cause:   spurious panic (panic: nil pointer dereference) with {collection, interior pointer}
// problem: panicked: panic: nil pointer dereference, want no panic
// message: panic: nil pointer dereference
// want:    | 0
// got:     | (panics)

package main

var p *int

func main() {
	p = &(&struct{ a, b int }{}).b
	//goconform:collect
	println(*p)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n0\ngot:")
}
