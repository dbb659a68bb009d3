// Copies of words and of bytes: short and long, aligned or not, overlapping in both directions.
package main

func main() {
	words := make([]int, 4096)
	other := make([]int, 4096)
	bytes := make([]byte, 4096)
	for i := range words {
		words[i] = i
		bytes[i] = byte(i)
	}
	sum := 0
	for round := 0; round < 24000; round++ {
		n := 1 << uint(round%12)
		sum += copy(other, words[:n])
		sum += copy(words[3:], words[:n])
		sum += copy(words, words[2:n+2])
		sum += copy(bytes[round%5:], bytes[2:n+2])
		sum += copy(bytes[100:], "a short string")
		sum += other[n/2] + int(bytes[n])
	}
	println(sum)
}
