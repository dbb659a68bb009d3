// goconform reproducer, format 1
// rule:    map.tophash.documented-hash
// tier:    profile
// target:  sh4:libgodc.a
// version: libgodc.a on an emulated SH-4
// seed:    1
// cause:   broken law of map.tophash.documented-hash
// problem: printed "1 false true", want "1 true true"
// law:     32-bit libgodc
// tally:   5e4be414 in 1000 tries
// want:    | 1 true true
// got:     | 1 false true
// breaks:  unless it prints what is wanted

package main

func mix(a, b uint32) uint32 {
	product := uint64(a) * uint64(b)
	return uint32(product) ^ uint32(product>>32)
}

func potion(h uint32) uint32 {
	h = mix(h^('P'|'o'<<8|'t'<<16|'i'<<24), 0x9E3779B9)
	h = mix(h^('o'|'n'<<8), 0x85EBCA6B)
	return mix(h, 6)
}

func main() {
	m := map[string]int{"Potion": 50}
	var seed, h uint32
	//goconform:measure seed = seed(m)
	//goconform:measure h = hash(m, "Potion")
	println(len(m), h == potion(seed), potion(0x12345678) == 0xBD335F1A)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n1 true true\ngot:")
}
