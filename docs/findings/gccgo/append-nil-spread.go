// goconform reproducer, format 1
// rule:    slice.append.nothing-to-nil
// tier:    customary
// target:  gccgo
// version: gccgo (Debian 12.2.0-14+deb12u1) 12.2.0
// seed:    1
// cause:   rejected (error: invalid use of with) with {append slice...}
// problem: did not build: error: invalid use of '...' with non-slice/non-string
// message: error: invalid use of '...' with non-slice/non-string
// message: conform.go:6:23: error: invalid use of '...' with non-slice/non-string
// message: 6 |         _ = append(s, nil...)
// message: |                       ^
// got:     | (does not build)

package main

var s []int

func main() {
	_ = append(s, nil...)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
