// goconformRoom grows the stack now if a measurement would, since that moves what is on it.
//
//go:noinline
func goconformRoom(at int) byte {
	var room [2048]byte
	room[at] = 1
	return room[at/2]
}

// A string, a slice and a pointer all start with an address.
func goconformAddress(variable unsafe.Pointer) uint64 {
	goconformRoom(0)
	return goconformMeasured(uint64(*(*uintptr)(variable)))
}
