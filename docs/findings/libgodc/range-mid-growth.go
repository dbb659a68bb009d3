// goconform reproducer, format 1
// rule:    gc.range.map
// tier:    language
// target:  sh4:libgodc.a
// version: libgodc.a on an emulated SH-4
// seed:    1
// cause:   wrong output with {range map}
// problem: printed nothing more, want "0"
// want:    | (3 equal lines)
// want:    | 0
// want:    | 0
// want:    | 0
// want:    | 0
// want:    | 0
// want:    | 0
// want:    | 0
// want:    | 0
// want:    | 0
// want:    | 0
// want:    | 0
// want:    | 0
// want:    | (12 more lines)
// got:     | (3 equal lines)
// got:     | 0
// got:     | 0
// got:     | 0
// got:     | 0
// got:     | 0
// got:     | 0
// got:     | 0
// got:     | 0
// got:     | 0
// got:     | 0

package main

var m map[int]int

func main() {
	m = map[int]int{}
	for i := 0; i <= 26; i++ {
		m[i] = 0
	}
	for range m {
		println(0)
	}
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n(3 equal lines)\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n(12 more lines)\ngot:")
}
