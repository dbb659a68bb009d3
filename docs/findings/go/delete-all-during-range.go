// goconform reproducer, format 1
// rule:    map.iteration.removed-not-produced
// tier:    language
// target:  go:1.14
// version: go1.14.14 linux/amd64
// seed:    1
// cause:   wrong output with {delete, map store, range map, result}
// problem: printed "", want nothing more
// want:    |
// got:     |
// got:     |
// got:     |
// got:     |

package main

func build1() map[int]int {
	m := map[int]int{}
	for i := 1; i <= 105; i++ {
		m[i] = 0
	}
	return m
}

func main() {
	m := build1()
	for range m {
		println()
		for key := range m {
			delete(m, key)
		}
	}
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n\ngot:")
}
