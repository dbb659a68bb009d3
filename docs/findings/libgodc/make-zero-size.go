// goconform reproducer, format 1
// rule:    slice.growth.enough
// tier:    language
// target:  sh4:libgodc.a
// version: libgodc.a on an emulated SH-4
// seed:    1
// cause:   spurious panic (panic: makeslice: too large) with {empty element, make slice}
// problem: panicked: panic: makeslice: too large, want no panic
// message: panic: makeslice: too large
// got:     | (panics)

package main

var sink1 []struct{}

func main() {
	sink1 = make([]struct{}, 9437184)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
