// Appends of one and of several elements, to slices that start empty.
package main

type point struct{ x, y, z int }

func main() {
	sum := 0
	for round := 0; round < 6000; round++ {
		var numbers []int
		var bytes []byte
		var points []point
		for i := 0; i < 300; i++ {
			numbers = append(numbers, i+round)
			bytes = append(bytes, byte(i))
			if i%4 == 0 {
				points = append(points, point{i, round, sum})
				bytes = append(bytes, "abc"...)
			}
		}
		sum += numbers[round%300] + int(bytes[round%300]) + points[round%75].x
	}
	println(sum)
}
