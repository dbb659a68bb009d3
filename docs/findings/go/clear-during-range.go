// goconform reproducer, format 1
// rule:    program.nan-keys
// tier:    customary
// target:  go:1.22
// version: go1.22.12 linux/amd64
// seed:    1
// cause:   deviation, wrong output with {clear map, float, float key, map store, range map}
// problem: printed "", want nothing more (by custom, a NaN key matches no key)
// want:    |
// got:     |
// got:     |
// got:     |
// got:     |
// got:     |
// got:     |
// got:     |

package main

var zero float64

func main() {
	m := map[float64]int{}
	i := 0
	m[0] = i
	for range m {
		println()
		for i := 0; i < 9; i++ {
			m[zero/0] = i
		}
		clear(m)
	}
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n\ngot:")
}
