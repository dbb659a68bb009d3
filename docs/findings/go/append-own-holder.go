// goconform reproducer, format 1
// rule:    program.idioms
// tier:    language
// target:  go:1.26.0
// version: go1.26.0 linux/amd64
// release: Go 1.26
// checks:  64-bit implementation
// seed:    182504
// cause:   wrong output with {append, recursive type}
// fault:   wrong output
// problem: printed "3", want "2"
// passes:  with -gcflags=-N
// fails:   with -gcflags=-l
// want:    | 2
// got:     | 3

package main

type T1 struct{ next []T1 }

type T2 struct {
	a    T1
	next []T2
}

func main() {
	v := T2{T1{}, []T2{1: {}}}
	v.next = append(v.next, v)
	println(len(v.next[2].next))
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n2\ngot:")
}
