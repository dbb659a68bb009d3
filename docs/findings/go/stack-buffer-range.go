// goconform reproducer, format 1
// rule:    program.append-aliasing
// tier:    language
// target:  go:1.26.3
// version: go1.26.3 linux/amd64
// seed:    1
// cause:   wrong output with {append, range slice, slice[i:]}
// problem: printed "0", want "1"
// want:    | 1
// want:    | 1
// want:    | 1
// want:    | 1
// want:    | 1
// want:    | 1
// got:     | 1
// got:     | 1
// got:     | 1
// got:     | 0
// got:     | 0
// got:     | 0

package main

func main() {
	var s []byte
	for i := 0; i < 6; i++ {
		s = append(s, 1)
	}
	for _, v := range s {
		println(v)
		s = s[1:]
		s = append(s, 0)
	}
	_ = s
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n1\n1\n1\n1\n1\n1\ngot:")
}
