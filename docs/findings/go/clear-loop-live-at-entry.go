// goconform reproducer, format 1
// rule:    program.mutants
// tier:    language
// target:  go:1.26.3
// version: go1.26.3 linux/amd64
// release: Go 1.26
// checks:  64-bit implementation
// seed:    1
// cause:   rejected (internal compiler error: value incorrectly live at entry) with {empty array, range integer}
// fault:   rejected
// problem: did not build: internal compiler error: 'main': value i (v71) incorrectly live at entry
// message: internal compiler error: 'main': value i (v71) incorrectly live at entry
// message: conform/conform.go:3:6: internal compiler error: 'main': value i (v71) incorrectly live at entry
// message:
// message: Please file a bug report including a short program that triggers the error.
// message: https://go.dev/issue/new
// want:    | (panics)
// got:     | (does not build)

package main

func main() {
	println([]int(nil)[0])
	for i := range 0 {
		[][0]int(nil)[i][i] = 0
	}
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n(panics)\ngot:")
}
