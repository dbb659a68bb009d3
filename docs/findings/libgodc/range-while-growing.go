// goconform reproducer, format 1
// rule:    map.iteration.current-element
// tier:    language
// target:  sh4:libgodc.a
// version: libgodc.a on an emulated SH-4
// seed:    1
// cause:   wrong output with {store during range}
// problem: printed nothing more, want ""
// want:    |
// want:    |
// got:     |

package main

var m map[int]int

func main() {
	m = map[int]int{}
	m[0] = 0
	m[1] = 0
	for range m {
		println()
		for i := 0; i <= 7; i++ {
			m[i] = 0
		}
	}
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n\n\ngot:")
}
