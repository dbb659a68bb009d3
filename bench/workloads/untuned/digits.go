// Factorials in base 10,000, written out as text and counted by digit.
package main

func multiply(number []int, factor int) []int {
	carry := 0
	for i, part := range number {
		carry += part * factor
		number[i], carry = carry%10000, carry/10000
	}
	for ; carry > 0; carry /= 10000 {
		number = append(number, carry%10000)
	}
	return number
}

func format(number []int) string {
	var text []byte
	for i := len(number) - 1; i >= 0; i-- {
		for unit := 1000; unit > 0; unit /= 10 {
			text = append(text, byte('0'+number[i]/unit%10))
		}
	}
	return string(text)
}

func main() {
	var counts [10]int
	number := []int{1}
	for n := 2; n < 4000; n++ {
		number = multiply(number, n)
		if n%20 == 0 {
			for _, digit := range format(number) {
				counts[digit-'0']++
			}
		}
	}
	println(counts[0], counts[7])
}
