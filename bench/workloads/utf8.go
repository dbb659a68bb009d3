// Ranges over strings, and conversions between strings, runes and bytes.
package main

func main() {
	text := ""
	for i := 0; i < 20; i++ {
		text += "plain text, größer, 日本語, 🙂 and \xff\xc0 bad bytes. "
	}
	sum := 0
	for round := 0; round < 2000; round++ {
		for i, r := range text {
			sum += i ^ int(r)
		}
		runes := []rune(text)
		runes[round%len(runes)] = rune(round * 37)
		again := string(runes)
		sum += len([]byte(again))
		if again < text {
			sum++
		}
	}
	println(sum)
}
