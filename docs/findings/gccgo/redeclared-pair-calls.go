// goconform reproducer, format 1
// target:  gccgo-o2
// version: gccgo (Debian 12.2.0-14+deb12u1) 12.2.0
// seed:    1
// fault:   wrong output
// problem: printed "0", want "1"
// want:    | 1
// want:    | 0
// want:    | true
// got:     | 0
// got:     | 1
// got:     | true

package main

func turn14() func() int {
	println(0)
	return nil
}

func turn17() func() int {
	println(1)
	return nil
}

func main() {
	var v func() int
	v, v21 := turn17(), turn14()
	_ = v21
	println(v == nil)
}
