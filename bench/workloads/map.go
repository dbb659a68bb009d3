// Inserts, lookups, deletes and ranges, with integer and string keys.
package main

func main() {
	sum := 0
	names := make([]string, 500)
	for i := range names {
		names[i] = "key-" + string(rune('a'+i%26)) + string(rune('a'+i/26))
	}
	for round := 0; round < 100; round++ {
		numbers := map[int]int{}
		for i := 0; i < 3000; i++ {
			numbers[i*7919] = i
		}
		for i := 0; i < 9000; i++ {
			sum += numbers[i*7919]
		}
		for i := 0; i < 3000; i += 3 {
			delete(numbers, i*7919)
		}
		for k, v := range numbers {
			sum += k ^ v
		}
		counts := map[string]int{}
		for i := 0; i < 4000; i++ {
			counts[names[i*31%len(names)]]++
		}
		sum += len(counts)
	}
	println(sum)
}
