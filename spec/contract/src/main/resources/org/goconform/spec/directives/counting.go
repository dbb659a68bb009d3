// goconformScrub overwrites dead frames, in which a conservative collector would find pointers.
//
//go:noinline
func goconformScrub(at int) byte {
	var frames [goconformScrubbed]byte
	frames[at] = 1
	return frames[at/2]
}

var goconformLastByte byte

//go:noinline
func goconformConcat(left, right string) uint64 {
	before := goconformObjects()
	if sum := left + right; len(sum) > 0 {
		goconformLastByte = sum[len(sum)-1]
	}
	return goconformMeasured(goconformObjects() - before)
}

func goconformAllocations() uint64 {
	return goconformMeasured(goconformObjects())
}
