// Try it with: goconform run alias.go --target sh4
package main

type point struct{ x, y int }

func main() {
	a := []int{10, 20, 30, 40, 50}
	b := a[1:4]
	b[0] = 999
	b = append(b, 60)
	println(a[1], a[4], len(b), cap(b))

	names := map[string]point{"origin": {}}
	names["unit"] = point{1, 1}
	total := 0
	for _, p := range names {
		total += p.x + p.y
	}
	if _, ok := names["unit"]; ok {
		println("total", total)
	}
}
