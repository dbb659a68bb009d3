// What the benchmark's workloads lack: division, 64-bit integers, floating point and jump tables.
package main

var state uint64 = 1

func next() uint64 {
	state = state*6364136223846793005 + 1442695040888963407
	return state >> (state >> 58)
}

func step(kind int, a, b uint64) uint64 {
	switch kind {
	case 0:
		return a / b
	case 1:
		return uint64(int64(a) % int64(b))
	case 2:
		return uint64(int32(a) / int32(b))
	case 3:
		return uint64(uint32(a) % uint32(b))
	case 4:
		return uint64(int64(a) >> (b & 127))
	case 5:
		return uint64(int32(float32(int16(a)) * 1000 / float32(int16(b))))
	case 6:
		return uint64(int64(float64(int32(a))*1.5 - float64(uint32(b))/3))
	}
	return a * b
}

func main() {
	var sums [8]uint64
	for i := 0; i < 80000; i++ {
		kind := int(next() % 8)
		sums[kind] = sums[kind]*31 + step(kind, next(), next()|1)
	}
	for _, sum := range sums {
		println(sum)
	}
}
