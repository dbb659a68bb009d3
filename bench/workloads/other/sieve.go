// Byte arrays: a sieve and a table-driven CRC.
package main

func main() {
	s := make([]byte, 60000)
	var table [256]uint32
	for i := range table {
		c := uint32(i)
		for k := 0; k < 8; k++ {
			c = c>>1 ^ 0xEDB88320&-(c&1)
		}
		table[i] = c
	}
	crc := uint32(0)
	for r := 0; r < 200; r++ {
		for i := range s {
			s[i] = 0
		}
		for i := 2; i < len(s); i++ {
			if s[i] == 0 {
				for j := 2 * i; j < len(s); j += i {
					s[j] = byte(r) | 1
				}
			}
		}
		for _, b := range s {
			crc = table[byte(crc)^b] ^ crc>>8
		}
	}
	println(crc)
}
