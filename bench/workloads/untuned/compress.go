// LZW compression with a map, and its inverse with slices.
package main

func compress(data []byte) []uint16 {
	codes := map[uint32]uint16{}
	var out []uint16
	prefix := uint16(data[0])
	for _, b := range data[1:] {
		key := uint32(prefix)<<8 | uint32(b)
		if code, ok := codes[key]; ok {
			prefix = code
			continue
		}
		codes[key] = uint16(256 + len(codes))
		out = append(out, prefix)
		prefix = uint16(b)
	}
	return append(out, prefix)
}

func expand(codes []uint16) []byte {
	var out []byte
	var starts []int
	for _, code := range codes {
		starts = append(starts, len(out))
		if code < 256 {
			out = append(out, byte(code))
			continue
		}
		for i := starts[code-256]; i <= starts[code-255]; i++ {
			out = append(out, out[i])
		}
	}
	return out
}

func main() {
	words := []string{"the ", "slice ", "grows ", "when ", "a ", "map ", "is ", "full. "}
	var data []byte
	for x := uint32(9); len(data) < 30000; {
		x = x*22695477 + 1
		data = append(data, words[x>>29]...)
	}
	size := 0
	for round := 0; round < 100; round++ {
		codes := compress(data[round:])
		if string(expand(codes)) == string(data[round:]) {
			size += len(codes)
		}
	}
	println(size)
}
