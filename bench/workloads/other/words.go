// Concatenation, comparison and string keys.
package main

func main() {
	m := map[string]int{}
	t := 0
	for r := 0; r < 200000; r++ {
		s := "key" + string(rune('a'+r%26)) + string(rune('a'+r/26%26))
		m[s]++
		if s < "keymm" {
			t += len([]byte(s))
		}
		if r%5000 == 0 {
			for k := range m {
				delete(m, k)
			}
		}
	}
	println(t, len(m))
}
